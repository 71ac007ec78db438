// What a calm guardian does in each of its two roles.
import { highest } from '../../../../core/lists.ts';
import type { GuardianKit, Spot } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { type Behaviour, createLookout, pick } from './behaviour.ts';

/** The walk from the treasure within which a defender makes straight for its post, in cells. */
const INNER_RING = 20;
/** Seconds for which it watches the way in before it glances elsewhere: the hunter's chance. */
const WATCH = 7;

/** It takes a post by the treasure and watches the way in. Those with no post stand farther out. */
const guard: Behaviour = {
  label: { en: 'guards', fr: 'garde' },
  applies: ({ self }) => self.role === 'defend',
  begin(kit) {
    const keepWatch = createLookout(kit, WATCH);
    let boundFor: 'ring' | 'post' | undefined;
    return (senses) => {
      const { id, post, walk, isWalking } = senses.self;
      if (walk === undefined) return { heading: keepWatch(senses) };
      // A cell of slack, and the way to a post may lead outward for a while: neither may make it dither.
      const ring = INNER_RING + (post ? 0 : id) + (boundFor === 'ring' ? 0 : 1);
      if (boundFor !== 'post' || !isWalking) boundFor = walk > ring ? 'ring' : post && 'post';
      if (boundFor === 'ring') return { goTo: senses.treasure, pace: 'run' };
      return { goTo: post, heading: keepWatch(senses, post?.heading) };
    };
  },
};

/** In cells: the longest leg, what a second more without a visit is worth, and how near the best will do. */
const LEG = { longest: 14, perSecond: 60, slack: 1.5 } as const;
/** Seconds spent looking about between legs. */
const PAUSE = 1.2;

/** It walks to whatever nearby place has gone longest without a visit, which spreads hunters over the maze. */
const patrol: Behaviour = {
  label: { en: 'patrols', fr: 'patrouille' },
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

export const DUTIES = { guard, patrol };
