// It hurries to its lead, then tries the places nearby where someone could hide. After a while it gives up.
import { highest } from '../../../../core/lists.ts';
import { distance } from '../../../../core/math.ts';
import type { GuardianKit, GuardianSenses, Spot } from '../../agents/guardian-mind.ts';
import type { Place } from '../../agents/mind.ts';
import {
  AT_LEAD,
  type Behaviour,
  createLeadTimer,
  createLookout,
  leadOf,
  type Memory,
  pick,
} from './behaviour.ts';

/** The walk from the lead within which it searches, and within which it may try a jar, in cells. */
const RADIUS = 9;
const JAR_RADIUS = 5;
/** Seconds spent at each place. */
const PEER = 0.8;

export const search: Behaviour = {
  label: { en: 'searches', fr: 'fouille' },
  applies: ({ self }) => self.alertness === 'searching',
  begin(kit, memory) {
    const timeAtLead = createLeadTimer();
    const lookAbout = createLookout(kit, PEER);
    const tried = new Set<number>();
    let spot: Spot | undefined;
    return (senses) => {
      const { time, self, seen, fallen } = senses;
      const lead = leadOf(senses);
      if (memory.searched?.leadTime !== lead.time) {
        if (timeAtLead(senses) < 0) return { goTo: lead, within: AT_LEAD, pace: 'run', face: seen.at(0) };
        memory.searched = { leadTime: lead.time, since: time };
        memory.jar = chooseJar(kit, lead);
        tried.clear();
        if (fallen.some((fall) => distance(fall, lead) === 0) && !self.leader)
          return { face: lead, mime: 'stoop' };
      }
      if (isSearchOver(senses, kit, memory)) return { relax: 'calm', say: 'gave-up' };
      if (self.act === 'stoop') return {};
      if (!self.isWalking)
        spot = time - self.stoppedAt < PEER ? undefined : hidingPlace(kit, self, lead, tried);
      return { goTo: spot, pace: searchPace(kit), heading: lookAbout(senses) };
    };
  },
};

export const searchPace = ({ traits }: GuardianKit): number => (traits.walkSpeed + traits.runSpeed) / 2;

/** The warier the garrison, the longer it lasts. */
export function isSearchOver(
  { time, wariness }: GuardianSenses,
  kit: GuardianKit,
  { searched }: Memory,
): boolean {
  const { 'guardian.searchTime': seconds, 'wariness.patience': patience } = kit.parameters;
  return searched !== undefined && time - searched.since > seconds * (1 + patience * wariness);
}

function chooseJar(kit: GuardianKit, lead: Place): Place | undefined {
  const jars = kit.jarsNear(lead, JAR_RADIUS).filter((jar) => kit.path(lead, jar, JAR_RADIUS));
  return jars.length > 0 && kit.random() < kit.parameters['guardian.jarChance'] ? pick(kit, jars) : undefined;
}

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
