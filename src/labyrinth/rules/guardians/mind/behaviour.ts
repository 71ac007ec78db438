// The shape of one thing that a guardian can be doing, and the habits that several of them share.
import type { Phrase } from '../../../../../maze-compiler/words/wording.ts';
import { highest } from '../../../../core/lists.ts';
import { lerp } from '../../../../core/math.ts';
import type { GuardianKit, GuardianOrders, GuardianSenses, Lead } from '../../agents/guardian-mind.ts';
import type { Memory } from './memory.ts';

export interface Behaviour {
  /** What the insight view calls it. */
  readonly label: Phrase;
  /** A calm guardian considers only the behaviours that have this. */
  readonly suitsCalm?: true;
  /** Whether it suits the guardian now. It changes nothing. */
  readonly applies: (senses: GuardianSenses, kit: GuardianKit, memory: Readonly<Memory>) => boolean;
  /** A small mind of its own, begun afresh each time that the behaviour takes over. */
  readonly begin: (kit: GuardianKit, memory: Memory) => Conduct;
}

/** It returns fresh orders, to which the mind adds the behaviour's name and any shout. */
export type Conduct = (senses: GuardianSenses) => {
  -readonly [Name in keyof GuardianOrders]: GuardianOrders[Name];
};

/** Cells from a lead that count as being there. Several guardians may share one, so it has more room than a spot. */
export const AT_LEAD = 1;
/** Cells from a thing at which it stops to use it. */
export const ARM = 1.2;

/** The lead of a guardian that is not calm, and so has one. */
export function leadOf({ lead, self, time }: GuardianSenses): Lead {
  return lead ?? { x: self.x, y: self.y, time };
}

/** For one that is going to its lead: the seconds since it got there, or -Infinity until it has. */
export function createLeadTimer(): (senses: GuardianSenses) => number {
  let renewedAt: number | undefined;
  let reachedAt = Infinity;
  return ({ time, self, lead }) => {
    if (lead?.time !== renewedAt) reachedAt = Infinity;
    else if (!self.isWalking) reachedAt = Math.min(reachedAt, time);
    renewedAt = lead?.time;
    return time - reachedAt;
  };
}

/** For one that stands: a heading down some open line, changed about every `seconds`, or `mostly` in between. */
export function createLookout(
  { random, outlooks }: GuardianKit,
  seconds: number,
): (senses: GuardianSenses, mostly?: number) => number | undefined {
  let heading: number | undefined;
  let turnAt = 0;
  return ({ time, self }, mostly) => {
    if (self.isWalking) {
      heading = undefined;
      turnAt = 0;
    } else if (time >= turnAt) {
      const isGlance = heading === mostly && mostly !== undefined;
      const anyView = (): number => highest(outlooks(), ({ depth }) => depth * random())[0].heading;
      heading = isGlance ? anyView() : (mostly ?? anyView());
      turnAt = time + (isGlance ? seconds / 2 : seconds) * lerp(0.7, 1.3, random());
    }
    return heading;
  };
}

/** One of them by chance, for one draw however many there are. */
export function pick<Item>({ random }: GuardianKit, items: readonly Item[]): Item | undefined {
  return items.at(Math.floor(random() * items.length));
}
