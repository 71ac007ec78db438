// The maze as a walker plans over it: open floor, solid cells, and the teleporters that join them.
import type { Maze } from '../../../../maze-compiler/maze.ts';
import { BLOCKS, type Terrain, TILE, TILE_NAMES } from '../../../../maze-compiler/terrain.ts';
import type { Vector } from '../../../core/math.ts';
import { indexOf, SIDES } from './grid.ts';
import { castRay } from './sight.ts';

/** A route may enter a teleporter's pad, or a barrier that can be opened or waited out, but no short cut grazes one. */
export const WAY = { open: 0, solid: 1, pad: 2, barrier: 3 } as const;

/** By `WAY`, for `castRay`: a straight line crosses open floor alone. */
export const NOT_OPEN = Uint8Array.of(0, 1, 1, 1);

export function wayOf(tile: number, passage: 'walking' | 'sound'): number {
  return tile === TILE.plainDoor ? WAY.barrier : BLOCKS[passage][tile] ? WAY.solid : WAY.open;
}

/** Lengths are whole numbers, so that equal walks compare equal: 99 / 70 is within 0.006% of √2. */
export const CELL_LENGTH = 70;
const DIAGONAL_LENGTH = 99;

/** A move to one of the eight cells around. */
interface Step {
  /** The change of cell index, and the part of it that is made along the row. */
  readonly offset: number;
  readonly across: number;
  readonly length: number;
}

/** Each of `SIDES`, and the one after it. */
const CORNERS = SIDES.map(({ x, y }) => ({ x: x - y, y: x + y }));

export class Ways implements Terrain {
  readonly width: number;
  readonly height: number;
  /** One `WAY` per cell. */
  readonly tiles: Uint8Array;
  /** By direction: to the four sides, then to the four corners. */
  readonly steps: readonly Step[];
  /** By a pad's cell: the cell of the other pad. */
  readonly partners: Int32Array;
  /** The length that a barrier adds to a walk through it. */
  readonly toll: number;

  constructor(
    terrain: Terrain,
    teleporters: Maze['teleporters'] = [],
    passage: 'walking' | 'sound' = 'walking',
    tollInCells = 0,
  ) {
    this.toll = Math.round(tollInCells * CELL_LENGTH);
    this.width = terrain.width;
    this.height = terrain.height;
    this.steps = [...SIDES, ...CORNERS].map(({ x, y }) => ({
      offset: y * terrain.width + x,
      across: x,
      length: x === 0 || y === 0 ? CELL_LENGTH : DIAGONAL_LENGTH,
    }));
    const tiles = (this.tiles = terrain.tiles.slice());
    const ways = Uint8Array.from(TILE_NAMES, (_, tile) => wayOf(tile, passage));
    for (let cell = 0; cell < tiles.length; cell++) tiles[cell] = ways[tiles[cell]];
    this.partners = new Int32Array(tiles.length);
    for (const pair of teleporters) {
      const [one, other] = pair.map((pad) => indexOf(terrain, pad));
      this.partners[one] = other;
      this.partners[other] = one;
      tiles[one] = tiles[other] = WAY.pad;
    }
  }

  /** Whether `step` may be taken into `cell`. A diagonal needs open floor on both sides: it cuts no corner. */
  allowsInto(cell: number, { offset, across, length }: Step): boolean {
    const { tiles } = this;
    const from = cell - offset;
    // A search may start in the outer wall, where some steps come from beyond the grid.
    if (from < 0 || from >= tiles.length || tiles[from] === WAY.solid) return false;
    return length === CELL_LENGTH || (tiles[from + across] === WAY.open && tiles[cell - across] === WAY.open);
  }

  /** Where a walker stands after entering a cell. A teleporter to a shut-in pad leads only back. */
  landing(cell: number): number {
    return this.tiles[cell] !== WAY.pad || this.isShutIn(this.partners[cell]) ? cell : this.partners[cell];
  }

  /** Whether a pad has nowhere to step off to, but for its own partner. */
  isShutIn(pad: number): boolean {
    const partner = this.partners[pad];
    const isNoWayOff = (cell: number): boolean => this.tiles[cell] === WAY.solid || cell === partner;
    return [pad - 1, pad + 1, pad - this.width, pad + this.width].every(isNoWayOff);
  }

  /** The share of a line at which it leaves the open floor, or `Infinity`. */
  openShare(fromX: number, fromY: number, toX: number, toY: number): number {
    return castRay(this, fromX, fromY, toX, toY, undefined, NOT_OPEN);
  }

  /** Whether a body can walk a straight line with `clearance` cells to spare on each side. */
  isStraight(from: Readonly<Vector>, to: Readonly<Vector>, clearance: number): boolean {
    const scale = clearance / (Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2) || 1);
    const sideX = (from.y - to.y) * scale;
    const sideY = (to.x - from.x) * scale;
    return (
      this.openShare(from.x, from.y, to.x, to.y) > 1 &&
      this.openShare(from.x + sideX, from.y + sideY, to.x + sideX, to.y + sideY) > 1 &&
      this.openShare(from.x - sideX, from.y - sideY, to.x - sideX, to.y - sideY) > 1
    );
  }
}

/** Cells that a walker would go out of its way to avoid a door or spikes. */
const HOLD_UP = 2;

/** The ways as guardians walk them. */
export function createWays(terrain: Terrain, { teleporters, spikes }: Maze): Ways {
  const ways = new Ways(terrain, teleporters, 'walking', HOLD_UP);
  for (const trap of spikes) ways.tiles[indexOf(ways, trap)] = WAY.barrier;
  return ways;
}
