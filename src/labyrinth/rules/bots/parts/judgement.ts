// Small questions that several tactics ask.
import { DEGREE, distance, headingTo, nearestFirst } from '../../../../core/math.ts';
import type { HunterKit, HunterSelf, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { offHeading, placeOf } from './geometry.ts';
import type { Situation } from './style.ts';

/** A guardian beyond so many cells, and this far off its way, matters less than what lies ahead. */
const BEHIND = { cells: 6, angle: 70 * DEGREE } as const;

export const isLastErrand = (kit: HunterKit, { kind }: HunterSenses['goal']): boolean =>
  kind === (kit.maze.goal === 'take' ? 'treasure' : 'exit');

export const shareOfHealth = (kit: HunterKit, self: HunterSelf): number =>
  self.health / kit.parameters['hunter.health'];

/** As fast as it can go unheard. */
export function quietPace({ parameters }: HunterKit, { senses, foes }: Situation): 'sneak' | 'walk' {
  const isNear = (foe: Place): boolean => distance(senses.self, foe) < parameters['noise.walk'] + 1;
  return senses.self.hasTreasure || foes.some(isNear) ? 'sneak' : 'walk';
}

/** The nearest guardian that it could see from here, but for one that is far behind it on its way to `next`. */
export function toWatch(
  kit: HunterKit,
  { senses: { self }, foes }: Situation,
  next?: Place,
): Place | undefined {
  const isLeftBehind = (foe: Place): boolean =>
    next !== undefined &&
    distance(self, foe) > BEHIND.cells &&
    offHeading(self, headingTo(self, next), foe) > BEHIND.angle;
  const inSight = foes.filter((foe) => !isLeftBehind(foe) && kit.isClear(self, foe));
  return nearestFirst(self, inSight).map(placeOf).at(0);
}
