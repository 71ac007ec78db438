// Dropping a pebble beyond the guardian that blocks its way, to turn that one's back.
import { highest } from '../../../../core/lists.ts';
import { DEGREE, distance, headingTo, TURN } from '../../../../core/math.ts';
import type { HunterKit } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { leanToSee, offHeading, stepFrom } from '../parts/geometry.ts';
import type { Tactic } from '../parts/style.ts';

/** The longest throw under a low ceiling in cells, the seconds to get set and to let go, and those before the next. */
const THROW = { cells: 13, set: 0.4, seconds: 1, again: 7 } as const;

export const distract: Tactic = (kit) => {
  const { 'pebble.tricks': tricks, 'pebble.memory': memory } = kit.parameters;
  const thrown: { throwAt: Place; lean: number; time: number }[] = [];
  return ({ senses: { time, self, clouds }, way }) => {
    const last = thrown.at(-1);
    const since = last ? time - last.time : Infinity;
    if (last && since < THROW.seconds) {
      const { throwAt, lean } = last;
      return since > THROW.set && isOpen(kit, self, throwAt) ? { throwAt, lean } : { face: throwAt, lean };
    }
    const { blocker, cells, riskOf } = way();
    if (!blocker || since < THROW.again || self.isHiding || clouds.length > 0 || riskOf([], 8) > 0.25)
      return undefined;
    // A guardian that hears too many works out where they come from.
    if (
      thrown.filter((each) => time - each.time < memory && distance(each.throwAt, blocker) < 15).length >=
      tricks
    )
      return undefined;
    const away = headingTo(self, blocker);
    const headFor = (spot: Place): Place =>
      stepFrom(
        self,
        headingTo(self, spot) + (leanToSee(kit, self, spot) * TURN) / 4,
        kit.parameters['lean.reach'],
      );
    const spots = kit
      .around(blocker, kit.parameters['noise.pebble'] - 2)
      .filter(
        (spot) =>
          distance(self, spot) < THROW.cells &&
          distance(self, spot) > 5 &&
          offHeading(blocker, away, spot) < 100 * DEGREE,
      )
      .filter((spot) => isOpen(kit, self, spot) || isOpen(kit, headFor(spot), spot));
    const offTheWay = (spot: Place): number => Math.min(5, ...cells.map((cell) => distance(cell, spot)));
    const [throwAt] = highest(spots, (spot) => offTheWay(spot) + spot.walk / 4);
    if (!throwAt) return undefined;
    thrown.push({ throwAt, lean: isOpen(kit, self, throwAt) ? 0 : leanToSee(kit, self, throwAt), time });
    return { face: throwAt };
  };
};

/** Whether a throw that is a little off would still clear the walls. */
function isOpen(kit: HunterKit, from: Place, to: Place): boolean {
  const heading = headingTo(from, to);
  return [-1, 1].every((side) =>
    kit.isClear(from, stepFrom(from, heading + side * DEGREE, distance(from, to))),
  );
}
