// It runs to where it last saw or heard the hunter. If they are not there, it starts to search.
import { AT_LEAD, type Behaviour, createLeadTimer, leadOf } from './behaviour.ts';

/** Seconds without any sign of the hunter after which the fight is over. */
const PERSISTENCE = 6;

export const chase: Behaviour = {
  label: { en: 'chases', fr: 'poursuit' },
  applies: ({ self }) => self.alertness === 'fighting',
  begin() {
    const timeAtLead = createLeadTimer();
    return (senses) => {
      const lead = leadOf(senses);
      const there = timeAtLead(senses);
      const run = { goTo: lead, within: AT_LEAD, pace: 'run', face: there < 0 ? lead : undefined } as const;
      const isLost = there > 0.3 || senses.time - lead.time > PERSISTENCE;
      return isLost ? { relax: 'searching', say: 'lost', ...run } : run;
    };
  },
};
