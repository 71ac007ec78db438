// The things within a few steps of the hunter. They are looked up again only when the hunter changes
// cell, so a tick costs the same however many things the maze holds.
import type { Cabinet, Hint, Maze } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import { NEVER } from '../body.ts';
import { centreOf, indexOf } from '../space/grid.ts';
import type { Door, Pickup } from '../things.ts';

/** Cells looked at on each side of the hunter's. */
const RADIUS = 2;

export type Fixture = { readonly centre: Readonly<Vector> } & (
  | { readonly kind: 'pickup'; readonly pickup: Pickup }
  | { readonly kind: 'door'; readonly door: Door }
  | { readonly kind: 'cabinet'; readonly cabinet: Cabinet }
  | { readonly kind: 'hint'; readonly hint: Hint }
);

export class Surroundings {
  /** The latest ticks at which the hunter stood at a locked door, and near a hint. */
  lockedOutAt = NEVER;
  hintedAt = NEVER;
  private readonly maze: Maze;
  private readonly byCell = new Map<number, Fixture[]>();
  private readonly near: Fixture[] = [];
  private cell = -1;

  constructor(maze: Maze, pickups: readonly Pickup[], doors: readonly Door[]) {
    this.maze = maze;
    for (const pickup of pickups) this.add({ kind: 'pickup', centre: pickup, pickup });
    for (const door of doors) this.add({ kind: 'door', centre: centreOf(door), door });
    for (const cabinet of maze.cabinets) this.add({ kind: 'cabinet', centre: centreOf(cabinet), cabinet });
    for (const place of maze.hints) this.add({ kind: 'hint', centre: centreOf(place), hint: place.hint });
  }

  around(hunter: Readonly<Vector>): readonly Fixture[] {
    const cell = indexOf(this.maze, hunter);
    if (cell === this.cell) return this.near;
    this.cell = cell;
    this.near.length = 0;
    for (let down = -RADIUS; down <= RADIUS; down++) {
      for (let across = -RADIUS; across <= RADIUS; across++) {
        const fixtures = this.byCell.get(cell + down * this.maze.width + across);
        if (fixtures) this.near.push(...fixtures);
      }
    }
    return this.near;
  }

  private add(fixture: Fixture): void {
    const cell = indexOf(this.maze, fixture.centre);
    this.byCell.set(cell, [...(this.byCell.get(cell) ?? []), fixture]);
  }
}
