// Words that the arcade games share.
import type { Phrase } from '../../platform/language.ts';

export const ARCADE_WORDS = {
  score: { en: 'Score', fr: 'Score' },
  best: { en: 'Best', fr: 'Record' },
  lives: { en: 'Lives', fr: 'Vies' },
  time: { en: 'Time', fr: 'Temps' },
  goal: { en: 'Goal', fr: 'Objectif' },
  wave: { en: 'Wave', fr: 'Vague' },
  multiplier: { en: 'Chain', fr: 'Série' },
  extraLife: { en: 'Extra life', fr: 'Vie en plus' },
  left: { en: 'Left', fr: 'Gauche' },
  right: { en: 'Right', fr: 'Droite' },
  fire: { en: 'Fire', fr: 'Tirer' },
} satisfies Record<string, Phrase>;
