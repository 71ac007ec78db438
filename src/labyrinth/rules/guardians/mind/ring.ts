// It leaves the fight to the others, and runs to ring a gong.
import { ARM, type Behaviour } from './behaviour.ts';

export const ring: Behaviour = {
  label: { en: 'runs to the gong', fr: 'court au gong' },
  applies: ({ chore }) => chore?.cause === 'gong',
  begin(_kit, memory) {
    let hasSetOut = false;
    return ({ chore }) => {
      const say = hasSetOut ? undefined : 'gong';
      hasSetOut = true;
      memory.errand = undefined;
      return { goTo: chore, within: ARM, pace: 'run', face: chore, use: true, say };
    };
  },
};
