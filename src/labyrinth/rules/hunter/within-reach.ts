// The things within a few steps of the hunter. They are looked up again only when the hunter changes cell.
import type { Cabinet, Maze } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import { NEVER } from '../body.ts';
import { indexOf } from '../space/grid.ts';
import type { Door, Pickup, Things } from '../things.ts';

/** Cells looked at on each side of the hunter's. */
const RADIUS = 2;

export class WithinReach {
  pickups: readonly Pickup[] = [];
  doors: readonly Door[] = [];
  cabinets: readonly Cabinet[] = [];
  hints: Maze['hints'] = [];
  /** The latest ticks at which the hunter stood at a locked door, and near a hint. */
  lockedOutAt = NEVER;
  hintedAt = NEVER;
  private cell = -1;

  follow(maze: Maze, things: Things, hunter: Readonly<Vector>): void {
    if (indexOf(maze, hunter) === this.cell) return;
    this.cell = indexOf(maze, hunter);
    this.pickups = things.pickupsNear(hunter, RADIUS);
    this.doors = things.doors.near(hunter, RADIUS);
    this.cabinets = things.cabinets.near(hunter, RADIUS);
    this.hints = things.hints.near(hunter, RADIUS);
  }
}
