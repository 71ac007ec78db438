// What the cards say of a descent.
import type { Phrase } from '../../platform/language.ts';

export const DESCENT_WORDS = {
  rules: {
    en: 'One life. Health, ammunition and tools go down with you, and wounds heal only in part. At each stair, loot buys a boon. You can close the page at any time.',
    fr: 'Une seule vie. Santé, munitions et outils descendent avec vous, et les blessures ne guérissent qu’en partie. À chaque escalier, le butin achète un don. Vous pouvez fermer la page à tout moment.',
  },
  resumed: {
    en: 'You go on from the very moment at which you left, {time} in.',
    fr: 'Vous reprenez à l’instant même où vous étiez, après {time}.',
  },
  deepest: { en: 'Deepest: {best}', fr: 'Record : {best}' },
  earlier: {
    en: 'Deepest won before Endless had stakes: {best}',
    fr: 'Record de l’ancien mode sans fin, sans enjeu : {best}',
  },
  easy: { en: 'Easy', fr: 'Facile' },
  normal: { en: 'Normal', fr: 'Normal' },
  hard: { en: 'Hard', fr: 'Difficile' },
  doesNotCount: { en: 'This descent sets no record.', fr: 'Cette descente ne donne pas de record.' },

  health: { en: 'Health', fr: 'Santé' },
  crossbow: { en: 'Bolts', fr: 'Carreaux' },
  scattergun: { en: 'Scattergun', fr: 'Tromblon' },
  lance: { en: 'Sun lance', fr: 'Lance solaire' },
  smoke: { en: 'Smoke', fr: 'Fumée' },
  purse: { en: 'Purse', fr: 'Bourse' },
  boons: { en: 'Boons', fr: 'Dons' },

  stair: { en: 'The stair', fr: 'L’escalier' },
  cleared: { en: 'Depth {depth} in {time}', fr: 'Profondeur {depth} en {time}' },
  takings: {
    en: '{kept} kept + {loot} loot + {treasure} for the treasure',
    fr: '{kept} en réserve + {loot} de butin + {treasure} pour le trésor',
  },
  bonus: { en: ' + {bonus} from boons', fr: ' + {bonus} grâce aux dons' },
  short: { en: '{missing} short', fr: 'il manque {missing}' },
  keepLoot: { en: 'Keep the loot and go down', fr: 'Garder le butin et descendre' },
  buy: { en: 'Pay {price} and go down', fr: 'Payer {price} et descendre' },

  over: { en: 'Descent over', fr: 'Descente finie' },
  gaveUp: { en: 'You turned back.', fr: 'Vous avez rebroussé chemin.' },
  depthReached: { en: 'Depth', fr: 'Profondeur' },
  again: { en: 'A new descent', fr: 'Nouvelle descente' },

  giveUp: { en: 'Give up', fr: 'Abandonner' },
  giveUpQuestion: { en: 'Give this descent up?', fr: 'Abandonner cette descente ?' },
  giveUpCost: {
    en: 'It ends here, as if you had fallen. To go on later, choose Menu instead.',
    fr: 'Elle s’achève ici, comme sur une défaite. Pour la reprendre plus tard, choisissez plutôt Menu.',
  },

  overtaken: { en: 'Your descent has moved on', fr: 'Votre descente a avancé' },
  overtakenWhy: {
    en: 'It has been played in another tab, or an import has brought it further.',
    fr: 'Elle a été jouée dans un autre onglet, ou un import l’a menée plus loin.',
  },
  catchUp: { en: 'Catch up', fr: 'La rejoindre' },
} satisfies Record<string, Phrase>;
