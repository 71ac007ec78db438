// What a mind remembers from one behaviour to the next. Times are seconds since the game began.
import type { Call, GuardianSenses } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import type { Stop } from './beat-stops.ts';

export class Memory {
  doing: string | undefined;
  /** It found nowhere to hide, and fights on until this time. */
  corneredUntil = 0;
  /** The shout that has sent it round. */
  errand: Call | undefined;
  /** The lead that it is searching round, by its time, and the time and place at which it got there. */
  searched: { readonly leadTime: number; readonly since: number; readonly centre: Place } | undefined;
  /** A jar that it has a mind to try in that search. */
  jar: Place | undefined;
  /** The time at which it began to hang back from a doorway. */
  waitingSince: number | undefined;
  /** It will no longer hang back for a comrade who fell before this time. */
  braveAt = 0;
  /** The time before which it does not think of throwing fire. */
  throwAt = 0;
  /** The stop on its beat that it is at, or was making for. */
  stop: Stop | undefined;

  /** Drops the plans that events have overtaken. */
  update({ lead, seen }: GuardianSenses): void {
    if (!lead) this.errand = undefined;
    if (!lead || seen.length > 0) this.waitingSince = undefined;
    if (lead?.time !== this.searched?.leadTime) this.jar = undefined;
  }

  stopWaiting(time: number): void {
    this.braveAt = time;
    this.waitingSince = undefined;
  }
}
