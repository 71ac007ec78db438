// A guardian in a fight shouts where the hunter is, and asks one of those in earshot to come by a second
// route, if there is one. The shout is all that they share.
import { type Kind, KINDS } from '../../../../../maze-compiler/kinds.ts';
import { angleBetween, DEGREE, distance, headingTo } from '../../../../core/math.ts';
import type { Call, GuardianKit, GuardianSenses } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { type Behaviour, leadOf, type Memory } from './behaviour.ts';

/** Seconds for which one shout does for everyone who heard it. */
const SHOUT_PAUSE = 7;
/** How many comrades are considered for a second route, and the longest one, in cells. */
const CANDIDATES = 2;
export const LONGEST_ROUTE = 64;
/** A flanker keeps this many cells' walk from the hunter until it is round. */
const BERTH = 4;
/** Seen from the hunter, a flank lies at least this far from the front. */
const FLANK_ANGLE = 75 * DEGREE;
/** A flanker makes for a place on its route this many cells ahead, and does not run on past a hunter this close. */
const AHEAD = 3;

/** Listens to the others' shouts at each thought, and returns this guardian's own. */
export function createCrier(kit: GuardianKit, memory: Memory): (senses: GuardianSenses) => Call | boolean {
  let quietUntil = 0;
  /** Only one goes round at a time. */
  let roundUntil = 0;
  let health = 0;
  function heed(call: Call, { time, self }: GuardianSenses): Call {
    if (call.isCharge) [memory.braveAt, memory.waitingSince] = [time, undefined];
    else quietUntil = time + SHOUT_PAUSE;
    roundUntil = Math.max(roundUntil, time + call.via.length / kit.traits.runSpeed);
    if (call.flanker === self.id && !self.isAiming) memory.errand = call;
    return call;
  }
  return (senses) => {
    const { time, self, seen } = senses;
    for (const { call } of senses.heard) if (call) heed(call, senses);
    // Shot from hiding, it cries out where from.
    const isAmbushed = self.health < health && seen.length === 0 && senses.lead?.isSure === true;
    health = self.health;
    if (isAmbushed) return true;
    if (self.alertness !== 'fighting') return senses.found !== undefined;
    if (seen.length === 0 || !self.canShout || time < quietUntil) return false;
    const front = headingTo(seen[0], self);
    return heed({ front, via: [], ...(time >= roundUntil && findFlanker(kit, senses, front)) }, senses);
  };
}

export function isAside(front: number, hunter: Place, place: Place): boolean {
  return Math.abs(angleBetween(front, headingTo(hunter, place))) > FLANK_ANGLE;
}

/** With the floor round the hunter ruled out, the shortest walk to the far edge of that patch has to go round. */
function findFlanker(
  kit: GuardianKit,
  senses: GuardianSenses,
  front: number,
): Omit<Call, 'front'> | undefined {
  const {
    self,
    seen: [hunter],
  } = senses;
  const earshot = kit.parameters['noise.shout'];
  const near = kit.around(hunter, BERTH + 1.5);
  const patch = near.filter(({ walk }) => walk < BERTH);
  const flanks = near.filter((spot) => spot.walk >= BERTH && isAside(front, hunter, spot));
  let tries = CANDIDATES;
  for (const comrade of senses.comrades) {
    const { behaviours }: Kind = KINDS[comrade.kind];
    if (comrade.id === self.id || distance(self, comrade) > earshot || !behaviours.includes('flank'))
      continue;
    if (!kit.path(comrade, self, earshot)) continue;
    const isRound = isAside(front, hunter, comrade) && kit.isClear(comrade, hunter);
    const via = isRound ? undefined : kit.detour(comrade, flanks, patch, LONGEST_ROUTE);
    if (via && via.length > 1) return { flanker: comrade.id, via };
    if (--tries === 0) break;
  }
  return undefined;
}

/** Sent round, it keeps to its route and holds its fire, until it is there, has a shot from the side, or is hit. */
const flank: Behaviour = {
  label: { en: 'flanks', fr: 'contourne' },
  applies: (_senses, _kit, { errand }) => errand !== undefined,
  begin({ isClear }, memory) {
    const { front, via } = memory.errand as Call;
    let ordered = -1;
    let health = 0;
    return (senses) => {
      const { self, seen } = senses;
      const lead = leadOf(senses);
      let next = Math.max(0, ordered);
      while (next + 1 < via.length && distance(self, via[next]) < AHEAD && isClear(self, via[next])) next++;
      const hasShot = seen.length > 0 && (isAside(front, lead, self) || distance(self, lead) < AHEAD);
      if (hasShot || (next === ordered && !self.isWalking) || self.health < health) memory.errand = undefined;
      const say = ordered < 0 ? 'flanking' : undefined;
      ordered = next;
      health = self.health;
      return { goTo: via[next], pace: 'run', face: seen.at(0), say };
    };
  },
};

export const TEAMWORK = { flank };
