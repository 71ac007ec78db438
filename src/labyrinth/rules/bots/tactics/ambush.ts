// Killing quietly, with one bolt: from close by, or in the heel.
import { highest } from '../../../../core/lists.ts';
import { DEGREE, distance } from '../../../../core/math.ts';
import type { Place } from '../../agents/mind.ts';
import { offHeading, placeOf } from '../parts/geometry.ts';
import { quietPace } from '../parts/judgement.ts';
import type { Foe } from '../parts/memory.ts';
import type { Tactic } from '../parts/style.ts';

/** The height of a heel, and the longest shot at one, in cells. */
const HEEL = { z: 0.15, cells: 6 } as const;
/** It goes after a guardian within this many cells, which faces this far away. */
const STALK = { cells: 20, angle: 80 * DEGREE } as const;
/** It lies in wait in less light than this, within so many cells' walk, for at most so many seconds. */
const LURK = { light: 0.1, walk: 5, seconds: 12 } as const;

export const ambush: Tactic = (kit) => (now) => {
  const {
    self,
    isHunted,
    seen: [look],
  } = now.senses;
  if (!look || look.alertness === 'fighting' || self.ammunition.crossbow === 0) return undefined;
  const gap = distance(self, look);
  const turned = offHeading(look, look.heading, self);
  if (gap > STALK.cells || look.shielded) return undefined;
  const shoot = { weapon: 'crossbow', fire: self.weapon === 'crossbow' } as const;
  if (look.alertness !== 'calm')
    return turned > 120 * DEGREE && gap < HEEL.cells ? { face: { ...look, z: HEEL.z }, ...shoot } : undefined;
  if (gap < kit.parameters['crossbow.closeRange'] + 0.2) return { face: look, ...shoot };
  if (isHunted || (turned < STALK.angle && look.state === 'awake')) return undefined;
  const pace = turned < 120 * DEGREE ? 'sneak' : quietPace(kit, now);
  return { goTo: look, face: look, weapon: 'crossbow', pace };
};

/** When a guardian is coming this way, it steps into the nearest shadow and lets it come. */
export const lurk: Tactic = (kit) => {
  let lair: { at: Place; until: number } | undefined;
  return ({ senses: { time, self, isHunted }, foes }) => {
    const isComing = (foe: Foe): boolean =>
      time - foe.movedAt < 2 &&
      distance(self, foe) < STALK.cells &&
      offHeading(foe, foe.heading ?? 0, self) < STALK.angle;
    const prey =
      isHunted || self.ammunition.crossbow === 0
        ? undefined
        : foes.find((foe) => foe.look?.alertness === 'calm' && isComing(foe));
    if (!prey) return (lair = undefined);
    if (!lair) {
      const shadows = kit
        .around(self, LURK.walk)
        .filter((spot) => kit.lightAt(spot) < LURK.light || !kit.isClear(prey, spot));
      const [at] = highest(shadows, (spot) => -spot.walk);
      lair = { at: at ?? placeOf(self), until: at ? time + LURK.seconds : time };
    }
    return time < lair.until
      ? { goTo: lair.at, face: placeOf(prey), weapon: 'crossbow', pace: 'sneak' }
      : undefined;
  };
};
