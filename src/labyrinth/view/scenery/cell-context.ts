// What every piece of dressing is given: the cell being dressed, and the means to look round it.
import { type Picture, ROW_SYMBOL } from '../../../../maze-compiler/maze.ts';
import type { LightSource } from '../../rules/light/source.ts';
import { SIDES } from '../../rules/space/grid.ts';
import type { Architecture } from './architecture.ts';
import type { LightMap } from './light-map.ts';
import type { CellMeshBuilder } from './mesh-builder.ts';
import type { Style } from './style.ts';

/** A maze author's image, as a layer of the texture that holds them all. */
export interface GalleryImage {
  readonly layer: number;
  /** Width over height. */
  readonly aspect: number;
}

export interface CellContext {
  readonly architecture: Architecture;
  readonly light: LightMap;
  readonly style: Style;
  /** The authors' images that could be read, by their names in the maze. */
  readonly gallery: ReadonlyMap<string, GalleryImage>;
  /** Stone is drawn from the theme's atlas, pictures from the gallery, and glows are added on top. */
  readonly stone: CellMeshBuilder;
  readonly pictures: CellMeshBuilder;
  readonly glows: CellMeshBuilder;
  /** The light that stands in a cell at most a bay from this one. */
  readonly lightIn: (x: number, y: number) => LightSource | undefined;
  readonly x: number;
  readonly y: number;
  readonly ceiling: number;
}

/** One side of a cell, seen from within it. */
export class Edge {
  readonly cell: CellContext;
  readonly side: number;
  /** Where the left end lies on the line of this edge. It rises to the right, so patterns run on. */
  readonly along: number;
  /** Which line of the grid this edge is on. */
  readonly line: number;

  constructor(cell: CellContext, side: number) {
    const ahead = SIDES[side];
    const right = SIDES[(side + 1) % 4];
    this.cell = cell;
    this.side = side;
    this.along = (cell.x + 0.5) * right.x + (cell.y + 0.5) * right.y - 0.5;
    this.line = ahead.x === 0 ? cell.y + Math.max(ahead.y, 0) : cell.x + Math.max(ahead.x, 0);
  }

  /** The column of the cell so many steps to the right and ahead. */
  x(right: number, ahead: number): number {
    return this.cell.x + SIDES[(this.side + 1) % 4].x * right + SIDES[this.side].x * ahead;
  }

  y(right: number, ahead: number): number {
    return this.cell.y + SIDES[(this.side + 1) % 4].y * right + SIDES[this.side].y * ahead;
  }

  isSolid(right: number, ahead: number): boolean {
    return this.cell.architecture.isSolid(this.x(right, ahead), this.y(right, ahead));
  }

  ceiling(right: number, ahead: number): number {
    return this.cell.architecture.ceilings.at(this.x(right, ahead), this.y(right, ahead));
  }

  /** Whether the wall ahead, so many cells to the right, was drawn cracked. */
  isCracked(right: number): boolean {
    return this.cell.architecture.drawn(this.x(right, 1), this.y(right, 1)) === ROW_SYMBOL.cracked;
  }

  /** The poster on the wall ahead, so many cells to the right. */
  poster(right: number): Picture | undefined {
    return this.cell.architecture.things.at('poster', this.x(right, 1), this.y(right, 1));
  }

  /** The `u` at which this edge starts on a picture two cells wide: one is centred on each bay. */
  get u(): number {
    return ((this.along + 1) & 1) / 2;
  }
}
