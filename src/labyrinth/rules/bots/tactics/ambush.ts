// Killing quietly, with one bolt: from close by, or in the heel.
import { DEGREE, distance } from '../../../../core/math.ts';
import { offHeading } from '../parts/geometry.ts';
import { quietPace } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';

/** The height of a heel, and the longest shot at one, in cells. */
const HEEL = { z: 0.15, cells: 6 } as const;
/** It goes after a turned back within this many cells. */
const STALK = 14;

export const ambush: Tactic = (kit) => (now) => {
  const {
    self,
    seen: [look],
  } = now.senses;
  if (!look || look.alertness === 'fighting' || self.ammunition.crossbow === 0) return undefined;
  const gap = distance(self, look);
  const isBehind = offHeading(look, look.heading, self) > 120 * DEGREE;
  if (gap > STALK || (look.shielded && !isBehind)) return undefined;
  const shoot = { weapon: 'crossbow', fire: self.weapon === 'crossbow' } as const;
  if (look.alertness !== 'calm')
    return isBehind && gap < HEEL.cells ? { ...shoot, face: { ...look, z: HEEL.z } } : undefined;
  if (gap < kit.parameters['crossbow.closeRange'] + 0.2) return { ...shoot, face: look };
  if (!isBehind && look.state === 'awake') return undefined;
  return { goTo: look, face: look, weapon: 'crossbow', pace: quietPace(kit, now) };
};
