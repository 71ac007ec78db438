// What a guardian does with a lead, short of a fight.
import { highest } from '../../../../core/lists.ts';
import type { GuardianKit, Spot } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import { AT_LEAD, type Behaviour, createLeadTimer, createLookout, leadOf, pick } from './behaviour.ts';

/** It follows a fresh scent, a little slower than the hunter walks. Keeping on the move outlasts it; hiding does not. */
const track: Behaviour = {
  label: { en: 'tracks', fr: 'piste' },
  applies: ({ scent }) => scent !== undefined,
  begin: (kit) => (senses) => ({ goTo: senses.scent, pace: kit.traits.walkSpeed * 1.3 }),
};

/** The walk from the lead within which it searches, in cells, and the seconds spent at each place. */
const RADIUS = 9;
const PEER = 0.8;

/** It hurries to its lead, then tries the places nearby where someone could hide. After a while it gives up. */
const search: Behaviour = {
  label: { en: 'searches', fr: 'fouille' },
  applies: ({ self }) => self.alertness === 'searching',
  begin(kit) {
    const pace = (kit.traits.walkSpeed + kit.traits.runSpeed) / 2;
    const timeAtLead = createLeadTimer();
    const lookAbout = createLookout(kit, PEER);
    const tried = new Set<number>();
    let spot: Spot | undefined;
    return (senses) => {
      const { time, self } = senses;
      const lead = leadOf(senses);
      const there = timeAtLead(senses);
      if (there > kit.parameters['guardian.searchTime']) return { relax: 'calm', say: 'gave-up' };
      if (there < 0) {
        if (tried.size > 0) tried.clear();
        return { goTo: lead, within: AT_LEAD, pace: 'run', face: senses.seen.at(0) };
      }
      if (!self.isWalking)
        spot = time - self.stoppedAt < PEER ? undefined : hidingPlace(kit, self, lead, tried);
      return { goTo: spot, pace, heading: lookAbout(senses) };
    };
  },
};

/** A cell near the lead, for choice one that is out of sight and not yet `tried`. All in sight now have been. */
function hidingPlace(kit: GuardianKit, self: Place, lead: Place, tried: Set<number>): Spot | undefined {
  const spots = kit.around(lead, RADIUS);
  const inSight = new Set(spots.filter((spot) => kit.isClear(self, spot)));
  const chosen = pick(
    kit,
    highest(spots, (spot) => Number(!inSight.has(spot)) + Number(!tried.has(spot.cell))),
  );
  for (const { cell } of inSight) tried.add(cell);
  if (chosen) tried.add(chosen.cell);
  return chosen;
}

/** Seconds spent staring before it moves, and looking about once there. */
const STARE = 1;
const LINGER = 3.5;

/** It stops and stares, walks over to what it saw or heard, looks about, and shrugs. */
const investigate: Behaviour = {
  label: { en: 'investigates', fr: 'va voir' },
  applies: ({ self }) => self.alertness === 'suspicious',
  begin(kit) {
    const timeAtLead = createLeadTimer();
    const lookAbout = createLookout(kit, LINGER / 3);
    let startedAt: number | undefined;
    return (senses) => {
      const { time, lead } = senses;
      startedAt ??= time;
      if (time - startedAt < STARE) return { face: lead };
      const there = timeAtLead(senses);
      if (there < 0) return { goTo: lead, within: AT_LEAD, pace: kit.traits.walkSpeed * 1.25, face: lead };
      return there > LINGER ? { relax: 'calm', say: 'dismissed' } : { heading: lookAbout(senses) };
    };
  },
};

export const SEARCHING = { track, search, investigate };
