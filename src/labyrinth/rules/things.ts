// The things that lie in a maze, as they stand during play.
import type { Cell, Lock, Weapon } from '../../../maze-compiler/maze.ts';
import type { Vector } from '../../core/math.ts';
import type { Point } from './events.ts';

export type Item =
  | { readonly kind: 'medkit' }
  | { readonly kind: 'secret' }
  | { readonly kind: 'key'; readonly lock: Lock }
  | { readonly kind: 'weapon'; readonly weapon: Weapon };

/** An item at the centre of its cell. */
export type Pickup = Item & Readonly<Vector> & { taken: boolean };

export interface Door extends Cell {
  readonly lock: Lock;
  /** The tick at which it opened, or `NEVER`. It stops blocking at once, and stays open. */
  openedAt: number;
}

/** A pebble in flight. */
export interface Pebble extends Point {
  readonly previous: Point;
  /** In cells a second. */
  readonly velocity: Point;
}
