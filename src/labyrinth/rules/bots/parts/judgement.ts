// Small questions that several tactics ask.
import { distance, nearestFirst } from '../../../../core/math.ts';
import type { HunterKit, HunterSelf, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { placeOf } from './geometry.ts';
import type { Situation } from './style.ts';

export const isLastErrand = (kit: HunterKit, { kind }: HunterSenses['goal']): boolean =>
  kind === (kit.maze.goal === 'take' ? 'treasure' : 'exit');

export const shareOfHealth = (kit: HunterKit, self: HunterSelf): number =>
  self.health / kit.parameters['hunter.health'];

/** As fast as it can go unheard. */
export function quietPace({ parameters }: HunterKit, { senses, foes }: Situation): 'sneak' | 'walk' {
  const isNear = (foe: Place): boolean => distance(senses.self, foe) < parameters['noise.walk'] + 1;
  return senses.self.hasTreasure || foes.some(isNear) ? 'sneak' : 'walk';
}

/** The nearest guardian that it could see from here. */
export function toWatch(kit: HunterKit, { senses: { self }, foes }: Situation): Place | undefined {
  const inSight = foes.filter((foe) => kit.isClear(self, foe));
  return nearestFirst(self, inSight).map(placeOf).at(0);
}
