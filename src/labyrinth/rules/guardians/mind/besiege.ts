// It does not walk through a doorway where a comrade has just fallen. It waits short of it for company. Then one
// goes round, if there is a second side, or else they all go in together at a shout.
import { highest } from '../../../../core/lists.ts';
import { distance, headingTo } from '../../../../core/math.ts';
import type { Call, GuardianKit } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { type Behaviour, leadOf } from './behaviour.ts';
import { dangerOf } from './danger.ts';
import { isAside, LONGEST_ROUTE } from './teamwork.ts';

/** Seconds that it waits alone, and in company. */
const WAIT = { alone: 14, together: 3 } as const;
/** Seconds of waiting after which it no longer counts as fighting. */
const LULL = 2;
/** In cells: how far short of the doorway it stops, how near company is, and how far it runs for cover. */
const SHORT = 2;
const COMPANY = 4;
const COVER = 5;
/** The walk from the lead at which it starts to mind its step, in cells. */
const APPROACH = 40;

interface Siege {
  readonly lead: Place;
  /** The first place on its way that the lead can see, and where it waits. */
  readonly doorway: Place;
  readonly station: Place;
}

export const besiege: Behaviour = {
  label: { en: 'lies in wait', fr: 'fait le siège' },
  applies(senses, kit, { braveAt, doing }) {
    const fall = dangerOf(senses, kit);
    if (!fall || fall.time < braveAt) return false;
    const [self, lead] = [senses.self, leadOf(senses)];
    return doing === 'besiege' || (distance(self, lead) < APPROACH && !!kit.path(self, lead, APPROACH));
  },
  begin(kit, memory) {
    let siege: Siege | undefined;
    let joinedAt = Infinity;
    let hasSpoken = false;
    return (senses) => {
      const { time, self, comrades } = senses;
      const lead = leadOf(senses);
      const isNew = !siege || distance(siege.lead, lead) > SHORT;
      if (isNew) siege = laySiege(kit, self, lead);
      const isTime = time > (memory.waitingSince ?? time) + WAIT.alone || time > joinedAt + WAIT.together;
      if (!siege || isTime) {
        memory.stopWaiting(time);
        const shout = joinedAt < Infinity && { front: headingTo(lead, self), via: [], isCharge: true };
        return { goTo: lead, pace: 'run', shout };
      }
      const hold = { goTo: siege.station, within: 0.6, pace: 'run', face: siege.doorway } as const;
      if (isNew || self.isWalking) return hold;
      const mate = comrades.find((other) => other.id !== self.id && distance(other, self) < COMPANY);
      if (mate && joinedAt === Infinity) {
        joinedAt = time;
        if (mate.id < self.id) memory.errand = findSecondSide(kit, self, siege);
        if (memory.errand) memory.braveAt = time;
      }
      memory.waitingSince ??= time;
      if (hasSpoken || time < memory.waitingSince + LULL) return hold;
      hasSpoken = true;
      return { relax: 'searching', say: 'waiting', ...hold };
    };
  },
};

function laySiege({ around, isClear, path }: GuardianKit, self: Place, lead: Place): Siege | undefined {
  if (isClear(self, lead)) {
    const hidden = around(self, COVER).filter((spot) => !isClear(spot, lead));
    const station = highest(hidden, ({ walk }) => -Math.abs(walk - SHORT)).at(0);
    return station && { lead, doorway: { x: self.x, y: self.y }, station };
  }
  const way = path(self, lead, LONGEST_ROUTE) ?? [];
  const seen = way.findIndex((place) => isClear(place, lead));
  const station = seen >= SHORT ? way[seen - SHORT] : { x: self.x, y: self.y };
  return seen < 0 ? undefined : { lead, doorway: way[seen], station };
}

/** A way that keeps out of the doorway, and comes into the lead's view from its side or its back. */
function findSecondSide(kit: GuardianKit, self: Place, { lead, doorway }: Siege): Call | undefined {
  const front = headingTo(lead, doorway);
  const avoid = kit
    .around(doorway, 1.5)
    .filter((spot) => distance(spot, lead) > 1 && distance(spot, self) > 1);
  const via = kit.detour(self, [lead], avoid, LONGEST_ROUTE);
  const entry = via?.find((place) => kit.isClear(place, lead));
  return via && entry && isAside(front, lead, entry) ? { front, via } : undefined;
}
