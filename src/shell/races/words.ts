// What the cards say of ghosts.
import type { Phrase } from '../../platform/language.ts';

export const RACE_WORDS = {
  rivalWaits: {
    en: 'A rival’s ghost did it in {time}, {difficulty}. Beat it.',
    fr: 'Le fantôme d’un adversaire a mis {time}, {difficulty}. Faites mieux.',
  },
  easy: { en: 'on easy', fr: 'en facile' },
  normal: { en: 'on normal', fr: 'en normal' },
  hard: { en: 'on hard', fr: 'en difficile' },
  ownWaits: { en: 'You race your own ghost: {time}.', fr: 'Vous affrontez votre fantôme : {time}.' },
  changedSinceLink: {
    en: 'This maze has changed since the link was made, so its ghost cannot run.',
    fr: 'Ce labyrinthe a changé depuis la création du lien : son fantôme ne peut pas courir.',
  },
  changedSinceBest: {
    en: 'This maze has changed since your best run, so its ghost cannot run.',
    fr: 'Ce labyrinthe a changé depuis votre meilleure partie : son fantôme ne peut pas courir.',
  },
  watchBest: { en: 'Watch your best', fr: 'Revoir votre record' },

  rival: { en: 'your rival', fr: 'votre adversaire' },
  own: { en: 'your best run', fr: 'votre record' },
  ahead: { en: '{gap} ahead of {whom}', fr: '{gap} d’avance sur {whom}' },
  behind: { en: '{gap} behind {whom}', fr: '{gap} de retard sur {whom}' },
  tied: { en: 'A dead heat with {whom}', fr: 'À égalité avec {whom}' },
  unbeaten: { en: 'Your rival’s {time} still stands', fr: 'Le temps adverse tient toujours : {time}' },

  challenge: { en: 'Copy a link to race', fr: 'Copier le défi' },
  answer: { en: 'Copy a link back', fr: 'Copier la revanche' },
  copied: { en: 'Link copied', fr: 'Lien copié' },
  copiedLong: { en: 'Copied: too long for some chats', fr: 'Copié : long pour une messagerie' },
  share: { en: 'Share', fr: 'Partager' },
  invitation: {
    en: '{maze} in {time}. Can you beat my ghost?',
    fr: '{maze} en {time}. Battrez-vous mon fantôme ?',
  },
  copyByHand: { en: 'Copy this link', fr: 'Copiez ce lien' },
} satisfies Record<string, Phrase>;
