// With smoke between it and its lead, the fight is over. It walks to the edge of the cloud and waits for it to clear.
import { type Behaviour, leadOf } from './behaviour.ts';

export const grope: Behaviour = {
  label: { en: 'gropes', fr: 'tâtonne' },
  applies: ({ isBlinded }) => isBlinded,
  begin: (kit, memory) => (senses) => {
    const lead = leadOf(senses);
    const walk = { goTo: lead, within: kit.parameters['smoke.radius'] + 1, face: lead };
    memory.errand = undefined;
    return senses.self.alertness === 'fighting' ? { relax: 'searching', say: 'blinded', ...walk } : walk;
  },
};
