// It walks to whatever nearby place has gone longest without a visit, which spreads hunters over the maze.
import { highest } from '../../../../core/lists.ts';
import type { GuardianKit, Spot } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { type Behaviour, createLookout, pick } from './behaviour.ts';

/** In cells: the longest leg, what a second more without a visit is worth, and how near the best will do. */
const LEG = { longest: 14, perSecond: 60, slack: 1.5 } as const;
/** Seconds spent looking about between legs. */
const PAUSE = 1.2;

export const patrol: Behaviour = {
  label: { en: 'patrols', fr: 'patrouille' },
  suitsCalm: true,
  applies: () => true,
  begin(kit) {
    const lookAbout = createLookout(kit, PAUSE);
    let next: Place | undefined;
    let goTo: Place | undefined;
    return (senses) => {
      const { time, self, isAlarmRinging } = senses;
      if (!self.isWalking) {
        if (goTo || !next) next = stalest(kit, self);
        goTo = time - self.stoppedAt < PAUSE ? undefined : next;
      }
      return { goTo, pace: kit.traits.walkSpeed * (isAlarmRinging ? 1.4 : 1), heading: lookAbout(senses) };
    };
  },
};

function stalest(kit: GuardianKit, self: Place): Place | undefined {
  const worth = (spot: Spot): number => spot.walk - LEG.perSecond * kit.visitedAt(spot);
  return pick(kit, highest(kit.around(self, LEG.longest), worth, LEG.slack));
}
