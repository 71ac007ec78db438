// Dropping a pebble beyond the guardian that blocks its way, to turn that one's back.
import { highest } from '../../../../core/lists.ts';
import { DEGREE, distance, headingTo } from '../../../../core/math.ts';
import type { HunterKit } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { headOf, offHeading, stepFrom } from '../parts/geometry.ts';
import type { Foe } from '../parts/memory.ts';
import type { Tactic } from '../parts/style.ts';

/** The shortest throw, and the longest under a low ceiling, in cells. */
const REACH_OF_THROW = { least: 5, most: 13 } as const;
/** Seconds that it waits first, to get set, to be done with it, to keep its head in, and before it thinks of another. */
const TIMES = { patience: 8, set: 0.7, done: 1.2, duck: 2.4, again: 7, retry: 0.5 } as const;
/** The most that it risks by standing there. */
const DARING = 0.25;

interface Throw {
  readonly from: Place;
  readonly lean: number;
  readonly at: Place;
}

export const distract: Tactic = (kit) => {
  const { 'pebble.tricks': tricks, 'pebble.memory': memory } = kit.parameters;
  const thrown: (Throw & { time: number })[] = [];
  let triedAt = -Infinity;
  return ({ senses: { time, self, clouds }, way }) => {
    const last = thrown.at(-1);
    const since = last ? time - last.time : Infinity;
    if (last && since < TIMES.done) {
      const stance = { goTo: last.from, pace: 'sneak', lean: last.lean } as const;
      return since > TIMES.set && isOpen(kit, self, last.at)
        ? { throwAt: last.at, ...stance }
        : { face: last.at, ...stance };
    }
    // A guardian that can see any of the thrower as the pebble lands looks no farther.
    if (last && last.lean !== 0 && since < TIMES.duck) return { goTo: last.from, face: last.at };
    const { blocker, waited, cells, riskOf } = way();
    if (!blocker || since < TIMES.again || time - triedAt < TIMES.retry || self.isHiding || clouds.length > 0)
      return undefined;
    triedAt = time;
    // A pebble puts all who hear it on edge, so it is for one that will not move on by itself.
    if (waited < TIMES.patience || time - blocker.movedAt < TIMES.patience / 2) return undefined;
    // A guardian that hears too many works out where they come from.
    if (
      thrown.filter((each) => time - each.time < memory && distance(each.at, blocker) < 15).length >= tricks
    )
      return undefined;
    const stands = [0, 0.4, 0.8]
      .map((step) => stepFrom(self, headingTo(self, cells.at(0) ?? blocker), step))
      .filter((from) => kit.isClear(self, from) && riskOf([from], 8) < DARING);
    const [best] = stands.flatMap((from) => findThrow(kit, from, blocker, cells) ?? []);
    if (best) thrown.push({ time, ...best });
    return best && { face: best.at };
  };
};

/** To a place that the guardian hears, on its far side, and as far off the way as may be. */
function findThrow(kit: HunterKit, from: Place, foe: Foe, way: readonly Place[]): Throw | undefined {
  const isBeyond = (spot: Place): boolean =>
    distance(from, spot) > REACH_OF_THROW.least &&
    distance(from, spot) < REACH_OF_THROW.most &&
    offHeading(foe, headingTo(from, foe), spot) < 100 * DEGREE;
  const throws = kit
    .around(foe, kit.parameters['noise.pebble'] - 2)
    .filter(isBeyond)
    .flatMap((at) => {
      const lean = [0, -1, 1].find((side) => {
        const head = headOf(kit, from, at, side);
        return kit.isClear(from, head) && isOpen(kit, head, at);
      });
      return lean === undefined ? [] : { from, lean, at };
    });
  return highest(throws, ({ at }) => Math.min(5, ...way.map((cell) => distance(cell, at))) + at.walk / 4).at(
    0,
  );
}

/** Whether a throw that is a little off would still clear the walls. */
function isOpen(kit: HunterKit, from: Place, to: Place): boolean {
  const heading = headingTo(from, to);
  return [-1, 1].every((side) =>
    kit.isClear(from, stepFrom(from, heading + side * DEGREE, distance(from, to))),
  );
}
