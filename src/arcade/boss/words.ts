// What the duel says.
import type { Phrase } from '../../platform/language.ts';

export const WORDS = {
  up: { en: 'Up', fr: 'Haut' },
  down: { en: 'Down', fr: 'Bas' },
  swing: { en: 'Sword', fr: 'Épée' },
  dash: { en: 'Dash', fr: 'Esquive' },
  duel: { en: 'Duel', fr: 'Duel' },
  goal: {
    en: 'Dash through his attacks, knock his fire back at him, and strike while he catches his breath.',
    fr: 'Esquivez ses attaques, renvoyez-lui son feu et frappez quand il reprend son souffle.',
  },
  shortGoal: { en: 'Slay him', fr: 'L’abattre' },
  minotaur: { en: 'Minotaur', fr: 'Minotaure' },
  wounds: { en: 'Wounds', fr: 'Blessures' },
  parries: { en: 'Shots knocked back', fr: 'Tirs renvoyés' },
  serpents: { en: 'Serpents slain', fr: 'Serpents tués' },
  phases: [
    { en: 'The roof shakes', fr: 'La voûte tremble' },
    { en: 'His last fury', fr: 'Sa dernière fureur' },
  ],
  loot: {
    wine: { en: '+1 life', fr: '+1 vie' },
    sandals: { en: 'Dash more often', fr: 'Esquive plus fréquente' },
    blade: { en: 'Longer sword', fr: 'Épée plus longue' },
  },
} satisfies Record<string, Phrase | Phrase[] | Record<string, Phrase>>;
