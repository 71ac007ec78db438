// The maze as a walker plans over it: open floor, solid cells, and the teleporters that join them.
import type { Maze } from '../../../../maze-compiler/maze.ts';
import { type Terrain, TILE } from '../../../../maze-compiler/terrain.ts';
import type { Vector } from '../../../core/math.ts';
import { indexOf } from './grid.ts';
import { isClear } from './sight.ts';

/** A route may enter a teleporter's pad, or a barrier that can be opened, but no short cut grazes one. */
export const WAY = { open: TILE.floor, solid: 1, pad: 2, barrier: 3 } as const;

/** By bit of a cell's `walls`: the neighbour that it stands for, in a 3 × 3 grid numbered by rows. */
export const NEIGHBOURS = [0, 3, 6, 1, 7, 2, 5, 8];
/** The `walls` of a cell on or next to a pad or a barrier, where only `tiles` can tell what lies around. */
export const UNUSUAL = 0xff;

export class Ways implements Terrain {
  readonly width: number;
  readonly height: number;
  /** One `WAY` per cell. Change it only through `set`. */
  readonly tiles: Uint8Array;
  /** By cell: a bit for each solid neighbour, so that a search sees all eight at a glance. */
  readonly walls: Uint8Array;
  /** For each pad's cell, the cell of the other pad. */
  readonly partners = new Map<number, number>();

  constructor(terrain: Terrain, teleporters: Maze['teleporters'] = []) {
    this.width = terrain.width;
    this.height = terrain.height;
    const tiles = (this.tiles = terrain.tiles.slice());
    for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] > WAY.solid) tiles[cell] = WAY.solid;
    for (const pair of teleporters) {
      const [one, other] = pair.map((pad) => indexOf(terrain, pad));
      this.partners.set(one, other).set(other, one);
      tiles[one] = tiles[other] = WAY.pad;
    }
    this.walls = new Uint8Array(tiles.length);
    this.survey(0, tiles.length - 1);
  }

  set(cell: number, way: (typeof WAY)[keyof typeof WAY]): void {
    this.tiles[cell] = way;
    for (let middle = cell - this.width; middle <= cell + this.width; middle += this.width)
      this.survey(middle - 1, middle + 1);
  }

  /** Works out `walls` from `first` to `last`, by sliding a 3 × 3 window along, a column at a time. */
  private survey(first: number, last: number): void {
    const { tiles, walls, width } = this;
    const start = Math.max(first, width + 1);
    const end = Math.min(last, tiles.length - width - 2);
    let solids = 0;
    let unusualUntil = -1;
    for (let cell = start - 2; cell <= end; cell++) {
      const above = tiles[cell + 1 - width];
      const level = tiles[cell + 1];
      const below = tiles[cell + 1 + width];
      if ((above | level | below) > WAY.solid) unusualUntil = cell + 2;
      solids = (solids >> 3) | ((above & 1) << 6) | ((level & 1) << 7) | ((below & 1) << 8);
      // The fifth of the nine bits is the cell itself, and is left out.
      if (cell >= start) walls[cell] = cell <= unusualUntil ? UNUSUAL : (solids & 15) | ((solids >> 5) << 4);
    }
  }

  /** Where a walker stands after entering a cell. A teleporter to a shut-in pad leads only back. */
  landing(cell: number): number {
    const partner = this.tiles[cell] === WAY.pad ? this.partners.get(cell) : undefined;
    return partner === undefined || this.isShutIn(partner) ? cell : partner;
  }

  /** Whether a pad has nowhere to step off to, but for its own partner. */
  isShutIn(pad: number): boolean {
    const partner = this.partners.get(pad);
    const isNoWayOff = (cell: number): boolean => this.tiles[cell] === WAY.solid || cell === partner;
    return (
      isNoWayOff(pad - 1) &&
      isNoWayOff(pad + 1) &&
      isNoWayOff(pad - this.width) &&
      isNoWayOff(pad + this.width)
    );
  }

  /** Whether a body can walk a straight line with `clearance` cells to spare on each side. */
  isStraight(from: Readonly<Vector>, to: Readonly<Vector>, clearance: number): boolean {
    const scale = clearance / (Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2) || 1);
    const sideX = (from.y - to.y) * scale;
    const sideY = (to.x - from.x) * scale;
    return (
      isClear(this, from.x, from.y, to.x, to.y) &&
      isClear(this, from.x + sideX, from.y + sideY, to.x + sideX, to.y + sideY) &&
      isClear(this, from.x - sideX, from.y - sideY, to.x - sideX, to.y - sideY)
    );
  }
}
