// A ghost, as the shell and the labyrinth pass it between them: the route and the result of a run that was won.
import type { Vector } from '../core/math.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';

/** Waypoints fall on multiples of this many ticks: a tenth of a second. */
export const WAYPOINT_TICKS = 6;
export const GHOST_LIMITS = { ticks: 6 * 3600 * TICKS_PER_SECOND, waypoints: 25_000 } as const;

export interface Waypoint extends Readonly<Vector> {
  readonly tick: number;
}

export interface Ghost {
  /** When the run was won, and when the treasure was taken. */
  readonly ticks: number;
  readonly treasureAt: number;
  /** In order of time, from tick 0. From each to the next it goes straight, at a steady speed. */
  readonly route: readonly Waypoint[];
}

/** A ghost to race: the player's own best, or another's from a link. */
export interface Opponent {
  readonly ghost: Ghost;
  readonly isOwn: boolean;
}
