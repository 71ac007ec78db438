// Places to get away to.
import { highest } from '../../../../core/lists.ts';
import { distance, headingTo, TURN } from '../../../../core/math.ts';
import type { HunterKit } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import type { Floor } from './floor.ts';
import type { Foe } from './memory.ts';

/** What it is worth to a refuge to be out of one guardian's sight, in cells of distance. */
const HIDDEN = 6;
/** The longest walk to one side, in cells. */
const ASIDE = 11;

/** A place within a walk of `limit` that is hidden from `foes` and far from them. Each cell to go costs `haste`. */
export function findRefuge(
  kit: HunterKit,
  self: Place,
  foes: readonly Place[],
  limit: number,
  haste: number,
): Place | undefined {
  const worth = (spot: Place & { walk: number }): number => {
    const lead = Math.min(limit, ...foes.map((foe) => distance(foe, spot)));
    const inSight = foes.filter((foe) => kit.isClear(foe, spot));
    return lead - haste * spot.walk - HIDDEN * inSight.length - kit.lightAt(spot);
  };
  return highest(kit.around(self, limit), worth).at(0);
}

/** In each of eight directions, the way to the place that is darkest, and best hidden from where guardians are and will look. */
export function waysAside(kit: HunterKit, floor: Floor, self: Place, foes: readonly Foe[]): Place[][] {
  const best = new Map<number, { spot: Place; cost: number }>();
  for (const spot of kit.around(self, ASIDE)) {
    let cost =
      2 * kit.lightAt(spot) + spot.walk / 20 + (floor.isBeat(spot) ? 1 : floor.isByBeat(spot) ? 0.4 : 0);
    for (const foe of foes) {
      cost += (kit.isClear(foe, spot) ? 12 : 4) / (2 + distance(foe, spot));
      if (foe.summons?.some((cell) => distance(cell, spot) < 5 && kit.isClear(cell, spot))) cost += 2;
      if (foe.glimpse && kit.isClear(foe.glimpse.at, spot)) cost += 0.5;
    }
    const direction = Math.round((8 * headingTo(self, spot)) / TURN) & 7;
    if (spot.walk > 0 && cost < (best.get(direction)?.cost ?? Infinity)) best.set(direction, { spot, cost });
  }
  // Asked for backward, all the ways share one search.
  return Array.from(best.values(), ({ spot }) => [spot, ...(kit.path(spot, self) ?? [])].reverse().slice(1));
}
