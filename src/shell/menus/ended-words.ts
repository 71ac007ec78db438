// The words of the result card alone, which load with it.
import type { Phrase } from '../../platform/language.ts';

export const ENDED_WORDS = {
  agentDoesNotCount: {
    en: 'No record or medal: an agent took part.',
    fr: 'Ni record ni médaille : un agent a joué.',
  },
  lost: { en: 'Defeat', fr: 'Défaite' },
  next: { en: 'Next', fr: 'Suivant' },
  goOn: { en: 'From the shrine', fr: 'Depuis l’autel' },
  goOnCosts: {
    en: 'You can go on from the last shrine, for no time record.',
    fr: 'Vous pouvez reprendre au dernier autel, sans record de temps.',
  },
  reshuffle: { en: 'Reshuffle', fr: 'Autre tirage' },
  reshuffleMeans: {
    en: 'Start again with a new seed: the guardians make other choices.',
    fr: 'Recommencer avec une autre graine : les gardiens feront d’autres choix.',
  },
  rank: { en: 'Rank', fr: 'Rang' },
  topRank: { en: 'Never seen, and no kill.', fr: 'Jamais repéré, et sans victime.' },
  shortOf: { en: 'For {rank}: {what} fewer.', fr: 'Pour le rang {rank} : {what} de moins.' },
  playAgain: { en: 'Play again', fr: 'Rejouer' },
  spaceRestarts: { en: 'Space restarts', fr: 'Espace pour recommencer' },
  spaceGoesOn: { en: 'Space goes on', fr: 'Espace pour continuer' },
  score: { en: 'Score', fr: 'Score' },
  pass: { en: 'Pass this cabinet', fr: 'Passer cette borne' },
  passHint: {
    en: 'Stuck? A setting lets you pass cabinets.',
    fr: 'Bloqué ? Un réglage permet de passer les bornes.',
  },
} satisfies Record<string, Phrase>;
