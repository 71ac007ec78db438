// Small questions that several tactics ask.
import { highest } from '../../../../core/lists.ts';
import { distance, nearestFirst } from '../../../../core/math.ts';
import type { HunterKit, HunterSelf } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { placeOf } from './geometry.ts';
import type { Situation } from './style.ts';

/** What it is worth to a refuge to be out of one guardian's sight, in cells of distance. */
const HIDDEN = 6;

export const shareOfHealth = (kit: HunterKit, self: HunterSelf): number =>
  self.health / kit.parameters['hunter.health'];

/** As fast as it can go unheard. */
export function quietPace({ parameters }: HunterKit, { senses, foes }: Situation): 'sneak' | 'walk' {
  return foes.some((foe) => distance(senses.self, foe) < parameters['noise.walk'] + 1) ? 'sneak' : 'walk';
}

/** The nearest guardian that it could see from here. */
export function toWatch(kit: HunterKit, { senses: { self }, foes }: Situation): Place | undefined {
  const inSight = foes.filter((foe) => kit.isClear(self, foe));
  return nearestFirst(self, inSight).map(placeOf).at(0);
}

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
