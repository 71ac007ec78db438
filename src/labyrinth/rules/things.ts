// The things that lie in a maze, as they stand during play.
import type { Cabinet, Cell, Lock, Maze, Weapon } from '../../../maze-compiler/maze.ts';
import type { Vector } from '../../core/math.ts';
import type { Point } from './events.ts';
import { CellIndex } from './space/cell-index.ts';
import { centreOf, indexOf } from './space/grid.ts';

export type Item =
  | { readonly kind: 'medkit' }
  | { readonly kind: 'secret' }
  | { readonly kind: 'key'; readonly lock: Lock }
  | { readonly kind: 'weapon'; readonly weapon: Weapon };

/** An item at the centre of its cell. */
export type Pickup = Item & Readonly<Vector>;

/** It is shut for as long as its tile is a door. Once open, it stays open. */
export interface Door extends Cell {
  readonly lock: Lock;
}

/** Looks up the maze's own lists by place. There may be millions, so only those asked for are touched. */
export class Things {
  readonly doors: CellIndex<Door>;
  readonly cabinets: CellIndex<Cabinet>;
  readonly hints: CellIndex<Maze['hints'][number]>;
  /** The teleporters' pads, pair after pair. */
  readonly pads: CellIndex<Cell>;
  private readonly maze: Maze;
  /** The items that have not been taken. */
  private readonly lying;

  constructor(maze: Maze) {
    this.maze = maze;
    this.doors = new CellIndex(maze, maze.doors);
    this.cabinets = new CellIndex(maze, maze.cabinets);
    this.hints = new CellIndex(maze, maze.hints);
    this.pads = new CellIndex(maze, maze.teleporters.flat());
    this.lying = {
      medkit: new CellIndex(maze, maze.medkits),
      secret: new CellIndex(maze, maze.secrets),
      key: new CellIndex(maze, maze.keys),
      weapon: new CellIndex(maze, maze.weapons),
    };
  }

  /** Those that still lie at most `reach` columns and rows from a point. */
  pickupsNear(point: Readonly<Vector>, reach: number): Pickup[] {
    const { medkit, secret, key, weapon } = this.lying;
    return [
      ...medkit.near(point, reach).map((cell): Pickup => ({ kind: 'medkit', ...centreOf(cell) })),
      ...secret.near(point, reach).map((cell): Pickup => ({ kind: 'secret', ...centreOf(cell) })),
      ...key.near(point, reach).map((cell): Pickup => ({ kind: 'key', lock: cell.lock, ...centreOf(cell) })),
      ...weapon
        .near(point, reach)
        .map((cell): Pickup => ({ kind: 'weapon', weapon: cell.weapon, ...centreOf(cell) })),
    ];
  }

  isTaken(pickup: Pickup): boolean {
    return !this.lying[pickup.kind].at(indexOf(this.maze, pickup));
  }

  take(pickup: Pickup): void {
    this.lying[pickup.kind].remove(indexOf(this.maze, pickup));
  }
}

/** A pebble in flight. */
export interface Pebble extends Point {
  readonly previous: Point;
  /** In cells a second. */
  readonly velocity: Point;
}
