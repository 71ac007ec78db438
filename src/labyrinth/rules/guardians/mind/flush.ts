// Rather than follow a comrade into the hunter's sights, it throws a fire pot: from cover, if there is a way.
import { highest } from '../../../../core/lists.ts';
import { distance } from '../../../../core/math.ts';
import type { GuardianKit } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { type Behaviour, leadOf } from './behaviour.ts';
import { dangerOf } from './danger.ts';

/** The longest walk to a place to throw from, and to one that is in the hunter's view, in cells. */
const APPROACH = 12;
const STEP_OUT = 4.5;
/** The cells of walking that are worth it to stay out of the hunter's view, and to land the pot a cell nearer. */
const WORTH = { cover: 8, aim: 2 } as const;
/** Seconds before it looks again for a throw that it could not find or make. */
const RETRY = 5;

interface Throw {
  readonly from: Place;
  readonly at: Place;
  readonly worth: number;
}

export const flush: Behaviour = {
  label: { en: 'throws fire', fr: 'lance du feu' },
  applies(senses, kit, { doing, throwAt, waitingSince }) {
    const { time, self, lead, seen, fire } = senses;
    if (self.act === 'throw') return true;
    if (!lead?.isSure || !self.canThrow || time < throwAt) return false;
    const { 'fire.radius': radius, 'fire.range': range } = kit.parameters;
    const isBurnt = fire !== undefined && fire.time > lead.time && distance(fire, lead) < radius;
    if (isBurnt || distance(self, lead) > range + APPROACH || !dangerOf(senses, kit)) return false;
    return (
      doing === 'flush' || (seen.length === 0 && (waitingSince !== undefined || canHit(kit, self, lead)))
    );
  },
  begin(kit, memory) {
    let plan: Throw | undefined;
    return (senses) => {
      const { time, self } = senses;
      const lead = leadOf(senses);
      if (self.act === 'throw') return { face: lead };
      if (canHit(kit, self, lead)) return { throwAt: lead, say: 'flushing' };
      if (plan && distance(plan.at, lead) < kit.parameters['fire.radius']) {
        if (canHit(kit, self, plan.at)) return { throwAt: plan.at, say: 'flushing' };
        if (!self.isWalking) plan = undefined;
      } else plan = findThrow(kit, self, lead);
      if (!plan) memory.throwAt = time + RETRY;
      return { goTo: plan?.from, within: 0.1, pace: 'run' };
    };
  },
};

function canHit({ parameters, isClear }: GuardianKit, from: Place, at: Place): boolean {
  return distance(from, at) <= parameters['fire.range'] && isClear(from, at);
}

function findThrow(kit: GuardianKit, self: Place, lead: Place): Throw | undefined {
  const targets = kit
    .around(lead, 0.75 * kit.parameters['fire.radius'])
    .filter((at) => kit.isClear(at, lead));
  const throws = kit.around(self, APPROACH).flatMap((from) => {
    const at = targets.find((target) => canHit(kit, from, target));
    if (!at) return [];
    const cover = kit.isClear(from, lead) ? 0 : WORTH.cover;
    if (cover === 0 && from.walk > STEP_OUT) return [];
    return { from, at, worth: cover - from.walk - WORTH.aim * distance(at, lead) };
  });
  return highest(throws, ({ worth }) => worth).at(0);
}
