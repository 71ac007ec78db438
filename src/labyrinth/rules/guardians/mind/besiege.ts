// It does not walk through a doorway where a comrade has just fallen. It waits short of it for company, and
// then they go in together, or from two sides. They also go in once a fire pot has landed.
import { highest } from '../../../../core/lists.ts';
import { distance, headingTo } from '../../../../core/math.ts';
import type { Call, GuardianKit } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { type Behaviour, leadOf } from './behaviour.ts';
import { dangerOf, isUnderFire } from './danger.ts';
import { isAside, LONGEST_ROUTE } from './teamwork.ts';

/** Seconds that it waits: alone, in company, and after a pot has landed. */
const WAIT = { alone: 12, together: 3, fire: 1.5 } as const;
/** In cells: how far short of the doorway it stops, how near company is, and how far it runs for cover. */
const SHORT = 2;
const COMPANY = 4;
const COVER = 5;
/** Cells from the lead at which it starts to mind its step. */
const APPROACH = 30;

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
    if (doing !== 'besiege' && distance(senses.self, leadOf(senses)) > APPROACH) return false;
    return !isUnderFire(senses, kit, fall.time) || senses.time < (senses.fire?.time ?? 0) + WAIT.fire;
  },
  begin(kit, memory) {
    let siege: Siege | undefined;
    let [arrivedAt, joinedAt] = [Infinity, Infinity];
    return (senses) => {
      const { time, self, comrades } = senses;
      const lead = leadOf(senses);
      const isNew = !siege || distance(siege.lead, lead) > SHORT;
      if (isNew) siege = laySiege(kit, self, lead);
      if (!siege || time > arrivedAt + WAIT.alone || time > joinedAt + WAIT.together) {
        memory.braveAt = time;
        return { goTo: lead, pace: 'run' };
      }
      const { doorway, station } = siege;
      const hold = { goTo: station, within: 0.6, pace: 'run', face: doorway } as const;
      if (isNew || self.isWalking) return hold;
      const mate = comrades.find((other) => other.id !== self.id && distance(other, self) < COMPANY);
      if (mate && joinedAt === Infinity) {
        joinedAt = time;
        if (mate.id < self.id) memory.errand = findSecondSide(kit, self, siege);
        if (memory.errand) memory.braveAt = time;
      }
      if (arrivedAt < Infinity) return hold;
      arrivedAt = time;
      return { ...hold, relax: 'searching', say: 'waiting' };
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
