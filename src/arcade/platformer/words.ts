// What the platformer says.
import type { Phrase } from '../../platform/language.ts';

export const WORDS = {
  jump: { en: 'Jump', fr: 'Sauter' },
  retry: { en: 'Retry', fr: 'Refaire' },
  coins: { en: 'Coins', fr: 'Pièces' },
  falls: { en: 'Falls', fr: 'Chutes' },
  checkpoint: { en: 'Checkpoint', fr: 'Étape' },
  allCoins: { en: 'Every coin!', fr: 'Toutes les pièces !' },
  shrine: { en: 'To the shrine', fr: 'Sanctuaire' },
} satisfies Record<string, Phrase>;

export interface LevelWords {
  readonly label: Phrase;
  readonly goal: Phrase;
  /** One for each `?` in the level's file, from left to right. */
  readonly signs: readonly Phrase[];
}

const BASKET_SIGN = {
  en: 'Too high? Push the basket to the wall',
  fr: 'Trop haut ? Poussez le panier contre le mur',
};

export const CHALLENGE_SIGNS: readonly Phrase[] = [
  { en: 'Reach the shrine before time runs out', fr: 'Atteignez le sanctuaire à temps' },
  BASKET_SIGN,
];

/** Under the name of each level's file, in the order of play. */
export const LEVEL_WORDS = {
  harbour: {
    label: { en: 'Harbour', fr: 'Port' },
    goal: { en: 'Run and jump your way to the shrine.', fr: 'Courez et sautez jusqu’au sanctuaire.' },
    signs: [
      { en: 'Hold Jump to go higher', fr: 'Maintenez Sauter pour monter plus haut' },
      { en: 'Crabs pinch. Land on their backs', fr: 'Les crabes pincent. Sautez-leur dessus' },
      { en: 'Tap Jump for a small hop', fr: 'Effleurez Sauter pour un petit bond' },
      { en: 'Wait for the wings of Daedalus', fr: 'Attendez les ailes de Dédale' },
    ],
  },
  stores: {
    label: { en: 'Stores', fr: 'Réserves' },
    goal: {
      en: 'Baskets are light and blocks are heavy. Put each where it helps.',
      fr: 'Les paniers sont légers, les blocs sont lourds. Mettez chacun à sa place.',
    },
    signs: [
      BASKET_SIGN,
      { en: 'You weigh 60. The plate wants 100', fr: 'Vous pesez 60. La dalle en veut 100' },
      { en: 'Stuck? Retry puts the crates back', fr: 'Coincé ? Refaire remet les caisses en place' },
      { en: 'What is up must come down', fr: 'Ce qui est en haut doit descendre' },
    ],
  },
  snows: {
    label: { en: 'Snows', fr: 'Neiges' },
    goal: {
      en: 'Ice keeps your speed, and sand takes it away.',
      fr: 'La glace garde votre élan, le sable vous le prend.',
    },
    signs: [
      { en: 'On ice, speed builds slowly and lasts', fr: 'Sur la glace, l’élan vient lentement et dure' },
      { en: 'Sand stops you, and softens your jump', fr: 'Le sable freine, et amortit vos sauts' },
      { en: 'Take a long run. Jump at the edge', fr: 'Prenez de l’élan. Sautez au bord' },
      { en: 'Even stone slides on ice', fr: 'Même la pierre glisse sur la glace' },
    ],
  },
  drums: {
    label: { en: 'Drums', fr: 'Tambours' },
    goal: {
      en: 'Bounce from drum to drum, and look up before you do.',
      fr: 'Rebondissez de tambour en tambour, mais levez d’abord les yeux.',
    },
    signs: [
      { en: 'Step on the drum', fr: 'Montez sur le tambour' },
      { en: 'The same kick throws light things higher', fr: 'Le même coup lance plus haut ce qui est léger' },
      { en: 'Below, the drums are not your friends', fr: 'En bas, méfiez-vous des tambours' },
    ],
  },
  winds: {
    label: { en: 'Winds', fr: 'Vents' },
    goal: {
      en: 'Let the wind carry you, and your load.',
      fr: 'Laissez le vent vous porter, vous et votre charge.',
    },
    signs: [
      { en: 'A wind at your back lengthens a jump', fr: 'Le vent dans le dos allonge un saut' },
      { en: 'A wind in your face shortens it', fr: 'Le vent de face le raccourcit' },
      { en: 'Step into the rising air', fr: 'Entrez dans l’air qui monte' },
      { en: 'The wind can push where you cannot', fr: 'Le vent pousse là où vous ne passez pas' },
    ],
  },
  balloons: {
    label: { en: 'Balloons', fr: 'Ballons' },
    goal: {
      en: 'Set lift against weight, and do not linger.',
      fr: 'Opposez la portance au poids, et ne traînez pas.',
    },
    signs: [
      { en: 'A raft sinks under your weight', fr: 'Un radeau descend sous votre poids' },
      { en: 'Catch the balloon. Hold Jump to rise', fr: 'Attrapez le ballon. Maintenez Sauter pour monter' },
      { en: 'Sometimes, sinking is the way', fr: 'Parfois, il faut se laisser descendre' },
    ],
  },
  summit: {
    label: { en: 'Summit', fr: 'Sommet' },
    goal: {
      en: 'Every force at once, up to the last shrine.',
      fr: 'Toutes les forces à la fois, jusqu’au dernier sanctuaire.',
    },
    signs: [{ en: 'Not too near the sun, Icarus', fr: 'Pas trop près du soleil, Icare' }],
  },
} satisfies Record<string, LevelWords>;

export type LevelId = keyof typeof LEVEL_WORDS;
