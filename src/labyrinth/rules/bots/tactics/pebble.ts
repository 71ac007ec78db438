// Dropping a pebble beyond the guardian that blocks its way, to turn that one's back.
import { highest } from '../../../../core/lists.ts';
import { DEGREE, distance, headingTo } from '../../../../core/math.ts';
import type { HunterOrders } from '../../agents/hunter-mind.ts';
import { leanToSee, offHeading } from '../parts/geometry.ts';
import type { Tactic } from '../parts/style.ts';
import { SAFE } from '../parts/way.ts';

/** The longest throw under a low ceiling in cells, the seconds that it takes, and those before the next. */
const THROW = { cells: 13, seconds: 0.9, again: 8 } as const;

export const distract: Tactic = (kit) => {
  let throwing: HunterOrders | undefined;
  let thrownAt = -Infinity;
  return ({ senses: { time, self }, way }) => {
    if (time - thrownAt < THROW.seconds) return throwing;
    const { block, exposure } = way();
    if (!block || time - thrownAt < THROW.again || exposure(self) > 4 * SAFE) return undefined;
    const { foe } = block;
    const away = headingTo(self, foe);
    const spots = kit
      .around(foe, kit.parameters['noise.pebble'] - 2)
      .filter(
        (spot) =>
          distance(self, spot) < THROW.cells && spot.walk > 1.5 && offHeading(foe, away, spot) < 80 * DEGREE,
      )
      .filter((spot) => kit.isClear(self, spot) || leanToSee(kit, self, spot) !== 0);
    const [throwAt] = highest(
      spots,
      (spot) => spot.walk + Math.min(4, ...block.cells.map((cell) => distance(cell, spot))),
    );
    if (!throwAt) return undefined;
    thrownAt = time;
    return (throwing = { throwAt, lean: kit.isClear(self, throwAt) ? 0 : leanToSee(kit, self, throwAt) });
  };
};
