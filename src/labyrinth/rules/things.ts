// The things that lie in a maze, as they stand during play.
import type { Cabinet, Cell, Maze } from '../../../maze-compiler/maze.ts';
import {
  type Details,
  piecesWith,
  type PieceWith,
  type Thing,
  thingsOf,
} from '../../../maze-compiler/things.ts';
import type { Vector } from '../../core/math.ts';
import type { Point } from './events.ts';
import { CellIndex } from './space/cell-index.ts';
import { centreOf, indexOf } from './space/grid.ts';

export type PickupKind = PieceWith<'isPickup'>;
export const PICKUP_KINDS = piecesWith('isPickup');

export type Item<Kind extends PickupKind = PickupKind> = {
  [Each in Kind]: { readonly kind: Each } & Details<Each>;
}[Kind];

/** An item at the centre of its cell. */
export type Pickup = Item & Readonly<Vector>;

/** It is shut for as long as its tile is a door. Once open, it stays open. */
export type Door = Thing<'door'>;

/** Looks up the maze's own lists by place. There may be millions, so only those asked for are touched. */
export class Things {
  readonly doors: CellIndex<Door>;
  readonly cabinets: CellIndex<Cabinet>;
  readonly hints: CellIndex<Thing<'hint'>>;
  /** The teleporters' pads, pair after pair. */
  readonly pads: CellIndex<Cell>;
  private readonly maze: Maze;
  /** The items that have not been taken. */
  private readonly lying: ReadonlyMap<PickupKind, CellIndex<Cell>>;

  constructor(maze: Maze) {
    this.maze = maze;
    this.doors = new CellIndex(maze, maze.doors);
    this.cabinets = new CellIndex(maze, maze.cabinets);
    this.hints = new CellIndex(maze, maze.hints);
    this.pads = new CellIndex(maze, maze.teleporters.flat());
    this.lying = new Map(PICKUP_KINDS.map((kind) => [kind, new CellIndex<Cell>(maze, thingsOf(maze, kind))]));
  }

  /** Those that still lie at most `reach` columns and rows from a point. */
  pickupsNear(point: Readonly<Vector>, reach: number): Pickup[] {
    return [...this.lying].flatMap(([kind, index]) =>
      index.near(point, reach).map((thing) => ({ kind, ...thing, ...centreOf(thing) }) as Pickup),
    );
  }

  isTaken(pickup: Pickup): boolean {
    return !this.lying.get(pickup.kind)?.at(indexOf(this.maze, pickup));
  }

  take(pickup: Pickup): void {
    this.lying.get(pickup.kind)?.remove(indexOf(this.maze, pickup));
  }
}

/** A pebble in flight. */
export interface Pebble extends Point {
  readonly previous: Point;
  /** In cells a second. */
  readonly velocity: Point;
}
