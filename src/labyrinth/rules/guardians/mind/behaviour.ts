// The shape of one thing that a guardian can be doing, and the habits that several of them share.
import type { Phrase } from '../../../../../maze-compiler/words/wording.ts';
import { highest } from '../../../../core/lists.ts';
import { lerp } from '../../../../core/math.ts';
import type { Call, GuardianKit, GuardianOrders, GuardianSenses, Lead } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import type { Stop } from './beat-stops.ts';

export interface Behaviour {
  /** What the insight view calls it. */
  readonly label: Phrase;
  /** Whether it suits the guardian now. It changes nothing. */
  readonly applies: (senses: GuardianSenses, kit: GuardianKit, memory: Readonly<Memory>) => boolean;
  /** A small mind of its own, begun afresh each time that the behaviour takes over. */
  readonly begin: (kit: GuardianKit, memory: Memory) => Conduct;
}

/** It returns fresh orders, to which the mind adds the behaviour's name and any shout. */
export type Conduct = (senses: GuardianSenses) => {
  -readonly [Name in keyof GuardianOrders]: GuardianOrders[Name];
};

/** What outlasts a behaviour. */
export interface Memory {
  doing: string | undefined;
  /** It found nowhere to hide, and fights on until this time. */
  corneredUntil: number;
  /** The shout that has sent it round. */
  errand: Call | undefined;
  /** The lead that it is searching round, by its time, and the time at which it got there. */
  searched: { readonly leadTime: number; readonly since: number } | undefined;
  /** A jar that it has a mind to try. */
  jar: Place | undefined;
  /** It will no longer hang back for a comrade who fell before this time. */
  braveAt: number;
  /** The time at which it began to hang back. */
  waitingSince: number | undefined;
  /** The time before which it does not think of throwing fire. */
  throwAt: number;
  /** The stop on its beat that it is at, or was making for. */
  stop: Stop | undefined;
}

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
      const anyView = (): number => highest(outlooks(self), ({ depth }) => depth * random())[0].heading;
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
