// A way that weighs more than its length. This is the A* search: take the cell that looks cheapest, counting what
// it has cost to get there and the plain walk that is left, and offer each neighbour a way through it.
import FlatQueue from 'flatqueue';
import type { DistanceField } from '../../space/distance-field.ts';
import { centreAt } from '../../space/grid.ts';
import { CELL_LENGTH, WAY, type Ways } from '../../space/ways.ts';
import type { Place } from '../mind.ts';

/** It overrates the walk that is left by this much, so that of many equal ways only one is tried. */
const EAGERNESS = 1.01;

interface Visit {
  /** The cell that was stepped into. A teleporter lands the walker elsewhere. */
  readonly place: Place;
  readonly toll: number;
  cost: number;
  before: Visit | undefined;
}

/** From the cell `start` toward the source of `field`, as `HunterKit.route` says. */
export function cheapestWay(
  ways: Ways,
  field: DistanceField,
  start: number,
  horizon: number,
  tollAt: (cell: Place) => number,
): Place[] {
  const enough = Math.max(0, field.walkFrom(start) - horizon);
  const visits = new Map<number, Visit>();
  const frontier = new FlatQueue<number>();
  const done = new Set<number>();
  visits.set(start, { place: centreAt(ways, start), toll: 0, cost: 0, before: undefined });
  frontier.push(start, 0);
  for (let cell = frontier.pop(); cell !== undefined; cell = frontier.pop()) {
    if (done.has(cell)) continue;
    done.add(cell);
    const here = visits.get(cell) as Visit;
    if (cell === field.source || field.walkFrom(cell) <= enough) return placesTo(here);
    for (const step of ways.steps) {
      const entered = cell + step.offset;
      const isEnd = entered === field.source;
      if ((ways.tiles[entered] === WAY.solid && !isEnd) || !ways.allowsInto(entered, step)) continue;
      const next = isEnd ? entered : ways.landing(entered);
      let visit = visits.get(next);
      if (!visit) {
        const toll = tollAt(centreAt(ways, next));
        visit = { place: centreAt(ways, entered), toll, cost: Infinity, before: here };
        visits.set(next, visit);
      }
      const cost = here.cost + (step.length / CELL_LENGTH) * (1 + visit.toll);
      if (cost >= visit.cost) continue;
      visit.cost = cost;
      visit.before = here;
      frontier.push(next, cost + EAGERNESS * field.walkFrom(next));
    }
  }
  return [];
}

function placesTo(last: Visit): Place[] {
  const places: Place[] = [];
  for (let visit = last; visit.before; visit = visit.before) places.push(visit.place);
  return places.reverse();
}
