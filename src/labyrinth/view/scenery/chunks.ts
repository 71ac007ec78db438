// Builds the maze as the eye comes near: light a chunk at a time and ahead of need, faces a cell at a
// time when first seen. Chunks live in a fixed square of slots that wraps round. A new one takes the
// place of one far behind, so memory never grows with the maze.
import { length } from '../../../core/math.ts';
import type { LightSource } from '../../rules/light/source.ts';
import { indexOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import { builtPiecesIn } from '../pieces/piece-looks.ts';
import { Architecture } from './architecture.ts';
import type { CellContext } from './cell-context.ts';
import { type CellFaces, dressCell } from './dress.ts';
import { CHUNK, LightMap, WINDOW } from './light-map.ts';
import type { Patch } from './texture-atlas.ts';

const SLOTS = WINDOW / CHUNK;
/** Chunks are built this many ahead of the eye: about as far as anything stands out of the fog. */
const AHEAD = 4;
/** Chunks that `catchUp` works on at a time. */
const PER_FRAME = 2;

/** The steps to every chunk that could come into view, nearest first. */
const NEIGHBOURHOOD = Array.from({ length: (2 * AHEAD + 1) ** 2 }, (_, at) => ({
  x: (at % (2 * AHEAD + 1)) - AHEAD,
  y: Math.floor(at / (2 * AHEAD + 1)) - AHEAD,
}))
  .filter(({ x, y }) => x * x + y * y <= AHEAD * AHEAD + 2)
  .toSorted((a, b) => a.x ** 2 + a.y ** 2 - b.x ** 2 - b.y ** 2);

interface Chunk {
  readonly column: number;
  readonly row: number;
  readonly lightIn: CellContext['lightIn'];
  /** Row by row, for the cells seen so far. */
  readonly cells: (CellFaces | undefined)[];
}

export class Chunks {
  readonly architecture: Architecture;
  readonly light: LightMap;
  /** The pictures that have holes, which are known once the atlas has come. */
  cutOuts: ReadonlySet<Patch> = new Set();
  private readonly world: World;
  private readonly gallery: CellContext['gallery'];
  private readonly slots: (Chunk | undefined)[] = Array.from({ length: SLOTS * SLOTS });
  private readonly unlit = new Set<Chunk>();
  private readonly undressed = new Set<Chunk>();

  constructor(world: World, gallery: CellContext['gallery']) {
    this.world = world;
    this.gallery = gallery;
    this.architecture = new Architecture(world, builtPiecesIn(world.maze));
    this.light = new LightMap(world.terrain, world.maze.theme);
  }

  /** The faces of an open cell. It builds them, and bakes their light, if need be. */
  facesOf(x: number, y: number): CellFaces {
    const column = chunkOf(x);
    const row = chunkOf(y);
    const { architecture, light, gallery } = this;
    const { cells, lightIn } = this.find(column, row) ?? this.build(column, row);
    const at = (y % CHUNK) * CHUNK + (x % CHUNK);
    if (cells[at]) return cells[at];
    // Its corners read the light of the cells around it.
    for (const besideRow of [y - 1, y + 1].map(chunkOf))
      for (const besideColumn of [x - 1, x + 1].map(chunkOf))
        if (!this.find(besideColumn, besideRow)) this.build(besideColumn, besideRow);
    return (cells[at] = dressCell({ architecture, light, gallery, lightIn, x, y }, this.cutOuts));
  }

  /** Bakes the nearest missing chunk around a point, if any: one a frame keeps ahead of a runner. */
  prefetch(x: number, y: number): void {
    const { width, height } = this.world.maze;
    for (const step of NEIGHBOURHOOD) {
      const column = Math.floor(x / CHUNK) + step.x;
      const row = Math.floor(y / CHUNK) + step.y;
      if (column < 0 || row < 0 || column * CHUNK >= width || row * CHUNK >= height) continue;
      if (this.find(column, row)) continue;
      this.build(column, row);
      return;
    }
  }

  /** Drops the chunks within `reach` cells of a point, to be built again as they are now. */
  forget(x: number, y: number, reach: number): void {
    for (const { column, row } of this.around(x, y, reach)) this.slots[slotOf(column, row)] = undefined;
  }

  /** The same, where only the light has changed and may follow over a few frames: see `catchUp`. */
  relight(x: number, y: number, reach: number): void {
    for (const chunk of this.around(x, y, reach)) this.unlit.add(chunk);
  }

  /** Does one frame's share of `relight`. All the light comes first, since a face is built by the light around it. */
  catchUp(): void {
    const { unlit, undressed } = this;
    const queue = unlit.size > 0 ? unlit : undressed;
    if (queue.size === 0) return;
    for (const chunk of [...queue].slice(0, PER_FRAME)) {
      queue.delete(chunk);
      if (queue === undressed) chunk.cells.length = 0;
      else if (this.find(chunk.column, chunk.row) === chunk) {
        this.bake(chunk.column, chunk.row);
        undressed.add(chunk);
      }
    }
  }

  /** Nearest first. */
  private around(x: number, y: number, reach: number): Chunk[] {
    const found: Chunk[] = [];
    for (let row = chunkOf(y - reach); row <= chunkOf(y + reach); row++) {
      for (let column = chunkOf(x - reach); column <= chunkOf(x + reach); column++) {
        const chunk = this.find(column, row);
        if (chunk) found.push(chunk);
      }
    }
    const gap = ({ column, row }: Chunk): number =>
      length((column + 0.5) * CHUNK - x, (row + 0.5) * CHUNK - y);
    return found.sort((a, b) => gap(a) - gap(b));
  }

  private find(column: number, row: number): Chunk | undefined {
    const chunk = this.slots[slotOf(column, row)];
    return chunk?.column === column && chunk.row === row ? chunk : undefined;
  }

  /** Returns the sources that may reach the chunk. */
  private bake(column: number, row: number): LightSource[] {
    const [left, top] = [column * CHUNK, row * CHUNK];
    const sources = this.world.lights.around(left, top, left + CHUNK, top + CHUNK);
    this.light.bake(left, top, sources);
    return sources;
  }

  private build(column: number, row: number): Chunk {
    const { maze } = this.world;
    const sources = this.bake(column, row);
    const byCell = new Map(sources.map((source) => [indexOf(maze, source), source]));
    const lightIn = (x: number, y: number): LightSource | undefined => byCell.get(y * maze.width + x);
    return (this.slots[slotOf(column, row)] = { column, row, lightIn, cells: [] });
  }
}

function chunkOf(coordinate: number): number {
  return Math.floor(coordinate / CHUNK);
}

function slotOf(column: number, row: number): number {
  return (row & (SLOTS - 1)) * SLOTS + (column & (SLOTS - 1));
}
