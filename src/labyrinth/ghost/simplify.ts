// Thins a route by dropping, again and again, the waypoint that would be missed least. A waypoint is missed by
// how far it lies from where a steady walk between its neighbours would be at its tick, so pauses and leaps
// count as corners do. To that is added the worst of what has been dropped beside it, which bounds the error.
import FlatQueue from 'flatqueue';
import { length, lerp } from '../../core/math.ts';
import type { Waypoint } from '../../platform/ghost.ts';

/** Cells by which a route may stray for nothing. */
const UNNOTICED = 0.15;

/** Keeps the first, the last, and at most `most` in all. */
export function simplify(route: readonly Waypoint[], most: number): Waypoint[] {
  const before = route.map((_, index) => index - 1);
  const after = route.map((_, index) => index + 1);
  const inherited = route.map(() => 0);
  /** How much each would be missed, in cells, or -1 once it is dropped. */
  const costs = route.map(() => Infinity);
  const queue = new FlatQueue<number>();

  function weigh(index: number): void {
    const [from, { x, y, tick }, to] = [route[before[index]], route[index], route[after[index]]];
    if (!from || !to) return;
    const share = (tick - from.tick) / (to.tick - from.tick);
    costs[index] = inherited[index] + length(lerp(from.x, to.x, share) - x, lerp(from.y, to.y, share) - y);
    queue.push(index, costs[index]);
  }

  for (let index = 0; index < route.length; index++) weigh(index);
  for (let left = route.length; queue.length > 0;) {
    const [cost, index] = [queue.peekValue() as number, queue.pop() as number];
    // It has been weighed again since.
    if (cost !== costs[index]) continue;
    if (left <= most && cost > UNNOTICED) break;
    left--;
    costs[index] = -1;
    after[before[index]] = after[index];
    before[after[index]] = before[index];
    for (const beside of [before[index], after[index]]) {
      inherited[beside] = Math.max(inherited[beside], cost);
      weigh(beside);
    }
  }
  return route.filter((_, index) => costs[index] >= 0);
}
