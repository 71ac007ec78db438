// It points at what is amiss, walks over and puts it right: a dark torch, an open door, a stopped comrade.
// Where loot is missing, it can only stoop and look.
import type { Chore } from '../../agents/guardian-mind.ts';
import { ARM, type Behaviour } from './behaviour.ts';

export const mend: Behaviour = {
  label: { en: 'repairs', fr: 'répare' },
  suitsCalm: true,
  applies: ({ chore }) => chore !== undefined,
  begin({ traits }) {
    let noticed: Chore | undefined;
    return ({ chore, self }) => {
      const isNew = chore?.cause !== noticed?.cause || chore?.x !== noticed?.x || chore?.y !== noticed?.y;
      noticed = chore;
      if (isNew) return { face: chore, mime: 'point', say: chore?.cause };
      if (self.act === 'point') return { face: chore };
      const pace = traits.walkSpeed * (chore?.cause === 'stopped-comrade' ? 1.4 : 1);
      return { goTo: chore, within: ARM, pace, face: chore, use: true };
    };
  },
};
