// A ghost's way to one goal, indexed by place: when it was near any cell, and when it first came within any walk
// of the goal.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { distance, type Vector } from '../../core/math.ts';
import { WAYPOINT_TICKS, type Ghost } from '../../platform/ghost.ts';
import { DistanceField } from '../rules/space/distance-field.ts';
import { indexOf } from '../rules/space/grid.ts';
import type { Ways } from '../rules/space/ways.ts';
import { placeAt } from './ghost.ts';

/** Cells that the ghost must move for its place to count as another. */
const STRIDE = 0.2;
/** The most visits kept of one cell, which bounds the cost of a match. */
const MOST_VISITS = 256;

/** The ghost was here from one tick until another, and came by this step. */
export interface Visit extends Vector {
  readonly from: number;
  until: number;
  readonly step: Vector;
}

export class Leg {
  readonly start: number;
  private readonly ways: Ways;
  private readonly field: DistanceField;
  private readonly visits = new Map<number, Visit[]>();
  /** By whole cells still to walk: the first tick at which it had no more than that. */
  private readonly firstWithin: number[] = [];

  constructor(ghost: Ghost, ways: Ways, goals: readonly Cell[], start: number, end: number) {
    this.start = start;
    this.ways = ways;
    this.field = new DistanceField(ways).restartAround(
      goals.map((goal) => indexOf(ways, goal)),
      [],
    );
    let last: Visit | undefined;
    let nearest = Infinity;
    for (let tick = start; tick <= end; tick += WAYPOINT_TICKS) {
      const { x, y } = placeAt(ghost, tick);
      if (last && distance(last, { x, y }) < STRIDE) {
        last.until = tick;
        continue;
      }
      last = { x, y, from: tick, until: tick, step: { x: x - (last?.x ?? x), y: y - (last?.y ?? y) } };
      const cell = indexOf(ways, last);
      const visits = this.visits.get(cell) ?? [];
      if (visits.length < MOST_VISITS) visits.push(last);
      this.visits.set(cell, visits);
      const walk = Math.floor(this.field.walkFrom(cell));
      if (walk >= nearest) continue;
      if (nearest === Infinity) this.firstWithin.length = nearest = walk + 1;
      this.firstWithin.fill(tick, walk, nearest);
      nearest = walk;
    }
    this.firstWithin.fill(end, 0, nearest);
  }

  /** Those of this place's cell, and of the eight around it. */
  visitsNear(place: Readonly<Vector>): Visit[] {
    const { width } = this.ways;
    const centre = indexOf(this.ways, place);
    return [centre - width, centre, centre + width]
      .flatMap((row) => [row - 1, row, row + 1])
      .flatMap((cell) => this.visits.get(cell) ?? []);
  }

  /** The first tick at which the ghost was as near to the goal as this place is. */
  levelWith(place: Readonly<Vector>): number {
    const walk = this.field.walkFrom(indexOf(this.ways, place), this.firstWithin.length);
    return this.firstWithin[Math.floor(walk)] ?? this.start;
  }
}
