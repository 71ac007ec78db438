// It closes to its range and shoots when its turn comes. Between shots it steps aside.
import { cos, distance, headingTo, lerp, sin, TURN } from '../../../../core/math.ts';
import type { GuardianKit, GuardianSelf } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import type { Behaviour } from './behaviour.ts';

/** It closes in from the first share of its range to the second. The gap keeps it from dithering. */
const CLOSE_IN = { from: 0.85, to: 0.55 } as const;
/** The length of a sidestep in cells, and the seconds that it stands between two. */
const SIDESTEP = 1.3;
const STEADY = 0.5;

export const attack: Behaviour = {
  label: { en: 'attacks', fr: 'attaque' },
  applies: ({ self, seen }) => self.alertness === 'fighting' && seen.length > 0,
  begin(kit) {
    const { range, runSpeed } = kit.traits;
    let isClosing = false;
    let step: Place | undefined;
    return ({ time, self, seen: [hunter] }) => {
      isClosing =
        self.maskedBy === 'statue' ||
        distance(self, hunter) > range * (isClosing && self.isWalking ? CLOSE_IN.to : CLOSE_IN.from);
      if (isClosing || self.isAiming) step = undefined;
      else if (!self.isWalking)
        step = time - self.stoppedAt > STEADY ? sidestep(kit, self, hunter) : undefined;
      return {
        face: hunter,
        fire: true,
        goTo: isClosing ? hunter : step,
        pace: isClosing ? 'run' : runSpeed / 2,
      };
    };
  },
};

function sidestep(
  { traits, random, canStride, isClear }: GuardianKit,
  self: GuardianSelf,
  hunter: Place,
): Place | undefined {
  // Behind a shield, it moves only to clear its line of fire.
  if (traits.shield > 0 && !self.maskedBy) return undefined;
  const heading = headingTo(self, hunter) + (random() < 0.5 ? TURN : -TURN) / 4 + lerp(-0.4, 0.4, random());
  const place = { x: self.x + cos(heading) * SIDESTEP, y: self.y + sin(heading) * SIDESTEP };
  return canStride(self, place) && isClear(place, hunter) ? place : undefined;
}
