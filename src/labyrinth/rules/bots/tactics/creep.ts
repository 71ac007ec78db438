// Following the least watched way, and getting out of view where it is blocked.
import { highest } from '../../../../core/lists.ts';
import { distance } from '../../../../core/math.ts';
import type { Place } from '../../agents/mind.ts';
import { midway, placeOf } from '../parts/geometry.ts';
import { quietPace, toWatch } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';
import { SAFE } from '../parts/way.ts';

export const creep: Tactic = (kit) => (now) => {
  const { goal, watchers } = now.senses;
  const { cells, block, exposure } = now.way();
  const face = toWatch(kit, now);
  if (block) return { face: face ?? placeOf(block.foe) };
  const isWatched = watchers.length > 0 || cells.slice(0, 3).some((cell) => exposure(cell) > SAFE);
  return { goTo: cells.length > 3 ? cells[2] : goal, face, pace: isWatched ? 'sneak' : quietPace(kit, now) };
};

/** The longest walk to cover, in cells. */
const COVER = 9;

export const slipAway: Tactic = (kit) => {
  let cover: Place | undefined;
  let chosenAt = 0;
  return (now) => {
    const { time, self } = now.senses;
    const { block, exposure } = now.way();
    if (!block || exposure(self) < SAFE) return (cover = undefined);
    if (!cover || time - chosenAt > 0.5) {
      const nearest = (place: Place): number => Math.min(...now.foes.map((foe) => distance(foe, place)));
      const cost = (spot: Place & { walk: number }): number =>
        12 * exposure(spot) +
        spot.walk * (0.03 + (exposure(self) + exposure(midway(self, spot))) / 2) +
        0.2 * kit.lightAt(spot) -
        0.03 * nearest(spot);
      [cover] = highest(kit.around(self, COVER), (spot) => -cost(spot));
      chosenAt = time;
    }
    return { goTo: cover, face: toWatch(kit, now), pace: 'sneak' };
  };
};
