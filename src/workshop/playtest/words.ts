// What the playtest says.
import type { Phrase } from '../../platform/language.ts';
import type { Bot } from './playtest.ts';

export const BOT_LABELS: Readonly<Record<Bot, Phrase>> = {
  careful: { en: 'Careful', fr: 'Prudent' },
  ghost: { en: 'Ghost', fr: 'Fantôme' },
  assault: { en: 'Assault', fr: 'Assaut' },
  blunt: { en: 'Blunt', fr: 'Fonceur' },
  rush: { en: 'Rush', fr: 'Pressé' },
};

export const WORDS = {
  stop: { en: 'Stop', fr: 'Arrêter' },
  played: { en: '{count} of {total}', fr: '{count} sur {total}' },
  stale: { en: 'Edited since', fr: 'Modifié depuis' },
  again: { en: 'Test again', fr: 'Retester' },
  winRate: { en: 'Wins', fr: 'Victoires' },
  unseen: { en: 'Unseen', fr: 'Inaperçu' },
  percent: { en: '{value}%', fr: '{value} %' },
  bestTime: { en: 'Best', fr: 'Record' },
  medianTime: { en: 'Median', fr: 'Médiane' },
  deaths: { en: 'Deaths', fr: 'Morts' },
  timeouts: { en: 'Gave up', fr: 'Abandons' },
  games: { en: 'Games', fr: 'Parties' },
  won: { en: 'Game {seed}: won in {time}', fr: 'Partie {seed} : gagnée en {time}' },
  lost: { en: 'Game {seed}: lost at {time}', fr: 'Partie {seed} : perdue à {time}' },
  timeout: { en: 'Game {seed}: given up at {time}', fr: 'Partie {seed} : abandonnée à {time}' },
  turn: { en: '{game}. It went wrong from {time}.', fr: '{game}. Mal engagée dès {time}.' },
  chooseGame: {
    en: 'Choose a game, or a cross on the plan, to watch its replay.',
    fr: 'Choisissez une partie, ou une croix du plan, pour la revoir.',
  },
  takeOver: { en: 'Play where it went wrong', fr: 'Jouer où ça a mal tourné' },
} satisfies Record<string, Phrase>;
