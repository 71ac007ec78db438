// It follows a fresh scent, a little slower than the hunter walks. Keeping on the move outlasts it; hiding does not.
import type { Behaviour } from './behaviour.ts';

export const track: Behaviour = {
  label: { en: 'tracks', fr: 'piste' },
  applies: ({ scent }) => scent !== undefined,
  begin: (kit) => (senses) => ({ goTo: senses.scent, pace: kit.traits.walkSpeed * 1.3 }),
};
