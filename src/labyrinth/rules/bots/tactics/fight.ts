// Shooting it out.
import { distance, headingTo } from '../../../../core/math.ts';
import type { HunterSelf, Sighting } from '../../agents/hunter-mind.ts';
import { stepFrom } from '../parts/geometry.ts';
import type { Tactic } from '../parts/style.ts';
import { createTargeting, engage, isArmed } from '../parts/weapons.ts';

/** Seconds of fighting without a kill after which it runs for it, and for how long. */
const STALEMATE = { seconds: 20, dash: 6 } as const;
/** Cells to which it closes with a scattergun and without, and within which it backs away from a guardian and a hound. */
const RANGE = { scattergun: 4.5, other: 7, tooNear: 2, hound: 5 } as const;

/** It shoots back, and keeps to its weapon's best range. `picks` says whom it attacks unprovoked. */
export function fight(picks: (look: Sighting, self: HunterSelf) => boolean): Tactic {
  return (kit) => {
    const findTarget = createTargeting(kit);
    let [fought, kills, dashUntil] = [0, 0, 0];
    return (now) => {
      const { time, self, goal } = now.senses;
      if (self.kills > kills) [fought, kills] = [0, self.kills];
      if (fought > STALEMATE.seconds) [fought, dashUntil] = [0, time + STALEMATE.dash];
      if (time < dashUntil) return { goTo: goal, pace: 'run' };
      const foe = findTarget(now);
      const look = foe?.isInView && foe.look;
      if (!foe || !isArmed(self) || (look && !foe.isHostile && !picks(look, self))) return undefined;
      fought += 0.1;
      const orders = engage(self, foe);
      if (!look) return orders;
      const gap = distance(self, look);
      const back = stepFrom(self, headingTo(look, self), 1.2);
      if (gap < (look.kind === 'hound' ? RANGE.hound : RANGE.tooNear))
        return kit.isClear(self, back) ? { goTo: back, ...orders } : orders;
      const wanted =
        self.ammunition.scattergun > 0 && orders.weapon !== 'lance' ? RANGE.scattergun : RANGE.other;
      return gap > wanted ? { goTo: look, pace: foe.isHostile ? 'run' : 'walk', ...orders } : orders;
    };
  };
}
