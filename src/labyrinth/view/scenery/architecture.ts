// Reads architecture out of a bare grid: where the bays fall, which colour a region wears and how far
// the treasure's vault extends. Every answer depends only on nearby cells, so a huge maze costs no more
// than a small one.
import { type Maze, ROW_SYMBOL } from '../../../../maze-compiler/maze.ts';
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import type { PieceWith } from '../../../../maze-compiler/things.ts';
import { scramble, SCRAMBLES } from '../../../core/random.ts';
import type { Ceilings } from '../../rules/space/ceilings.ts';
import { indexOf, SIDES } from '../../rules/space/grid.ts';
import type { Things } from '../../rules/things.ts';
import type { World } from '../../rules/world.ts';
import type { PieceLook } from '../pieces/look.ts';
import { isMasonry } from './visible-cells.ts';

/** Columns and beams stand this many cells apart, on one grid, so that they meet across any room. */
export const BAY = 4;
/** The side of a region of one colour. It is whole bays, so colours change behind a column. */
const REGION = 6 * BAY;
/** The vault reaches this many steps from the treasure, and this many cells along either axis. */
const VAULT = { steps: 18, reach: 7 } as const;

/** Which bay a column or row is in. Bays are centred on multiples of `BAY`, where lights hang. */
export function bayOf(coordinate: number): number {
  return Math.floor((coordinate + BAY / 2) / BAY);
}

/** How many cells into its bay a column or row is. */
export function intoBay(coordinate: number): number {
  return coordinate + BAY / 2 - bayOf(coordinate) * BAY;
}

/** From 0 to 1: looks random, but is always the same for a place and a question. */
export function chanceAt(x: number, y: number, question: number): number {
  return scramble(scramble(x, y), question) / SCRAMBLES;
}

export interface BuiltPiece {
  readonly name: PieceWith<'list'>;
  readonly look: PieceLook;
}

export class Architecture {
  readonly maze: Maze;
  readonly terrain: Terrain;
  readonly ceilings: Ceilings;
  readonly things: Things;
  /** The maze's pieces that are built into its masonry. */
  readonly built: readonly BuiltPiece[];
  private readonly vault = new Map<number, number>();

  constructor({ maze, terrain, ceilings, things }: World, built: readonly BuiltPiece[]) {
    this.maze = maze;
    this.terrain = terrain;
    this.ceilings = ceilings;
    this.things = things;
    this.built = built;
    this.findVault();
  }

  tile(x: number, y: number): number {
    return this.terrain.tiles[y * this.maze.width + x];
  }

  /** Whether a cell is wall now. All beyond the grid is. */
  isSolid(x: number, y: number): boolean {
    return x < 0 || y < 0 || x >= this.maze.width || y >= this.maze.height || isMasonry(this.tile(x, y));
  }

  /** The cell as the author drew it: one of `ROW_SYMBOL`. */
  drawn(x: number, y: number): string | undefined {
    return this.maze.rows[y]?.[x];
  }

  /** Whether a piece lays the floor of a cell. */
  isPaved(x: number, y: number): boolean {
    return this.built.some(({ name, look }) => 'pave' in look && this.things.at(name, x, y));
  }

  inVault(x: number, y: number): boolean {
    return this.vault.has(y * this.maze.width + x);
  }

  /** One of `count` numbers, which differs from those of the eight regions around when `count` is 5. */
  region(x: number, y: number, count: number): number {
    return (Math.floor((x + BAY / 2) / REGION) + 2 * Math.floor((y + BAY / 2) / REGION)) % count;
  }

  private findVault(): void {
    const { treasure, width } = this.maze;
    const within = (from: number, to: number): boolean =>
      Math.abs(bayOf(to) * BAY - from - 0.5) <= VAULT.reach;
    this.vault.set(indexOf(this.maze, treasure), 0);
    for (const [index, steps] of this.vault) {
      for (const side of SIDES) {
        const x = (index % width) + side.x;
        const y = Math.floor(index / width) + side.y;
        if (steps === VAULT.steps || this.inVault(x, y) || this.drawn(x, y) !== ROW_SYMBOL.floor) continue;
        if (within(treasure.x, x) && within(treasure.y, y)) this.vault.set(y * width + x, steps + 1);
      }
    }
  }
}
