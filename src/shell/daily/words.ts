// What the cards say of the daily maze.
import type { Phrase } from '../../platform/language.ts';

export const DAILY_WORDS = {
  oneDay: { en: '1 day won', fr: '1 jour gagné' },
  days: { en: '{days} days in a row', fr: '{days} jours de suite' },
  toKeep: { en: '{streak}. Win today to keep it up.', fr: '{streak}. Gagnez aujourd’hui pour continuer.' },
  kept: { en: '{streak}. The next maze comes at {time}.', fr: '{streak}. Prochain labyrinthe à {time}.' },
  anotherDay: {
    en: 'This is another day’s maze, so it adds nothing to your streak.',
    fr: 'C’est le labyrinthe d’un autre jour : il n’allonge pas votre série.',
  },
  copy: { en: 'Copy your result', fr: 'Copier le résultat' },
  copied: { en: 'Result copied', fr: 'Résultat copié' },
  loot: { en: 'loot {loot}', fr: 'butin {loot}' },
  fromShrine: { en: 'from a shrine', fr: 'depuis un autel' },
  yourTurn: { en: 'Your turn:', fr: 'À vous :' },
  invitation: { en: 'Race my ghost:', fr: 'Défiez mon fantôme :' },
} satisfies Record<string, Phrase>;
