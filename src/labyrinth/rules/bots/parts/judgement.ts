// Small questions that several tactics ask.
import { highest } from '../../../../core/lists.ts';
import { DEGREE, distance, headingTo, nearestFirst } from '../../../../core/math.ts';
import type { HunterKit, HunterSelf, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { offHeading, placeOf, stepFrom } from './geometry.ts';
import { isAsleep } from './noticing.ts';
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

/** Whoever is noticing it, or else the nearest in sight that is awake, and not left behind on its way to `next`. */
export function toWatch(kit: HunterKit, { senses, foes }: Situation, next?: Place): Place | undefined {
  const { self, watchers } = senses;
  const [watcher] = highest(watchers, ({ suspicion }) => suspicion);
  if (watcher) return stepFrom(self, watcher.bearing, 5);
  const isLeftBehind = (foe: Place): boolean =>
    next !== undefined &&
    distance(self, foe) > BEHIND.cells &&
    offHeading(self, headingTo(self, next), foe) > BEHIND.angle;
  const inSight = foes.filter(
    (foe) => !isAsleep(senses, foe) && !isLeftBehind(foe) && kit.isClear(self, foe),
  );
  return nearestFirst(self, inSight).map(placeOf).at(0);
}
