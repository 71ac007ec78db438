// The words for an outer wall that is open, and for what cannot be reached.
import type { Culprit } from '../faults.ts';
import type { Lock } from '../maze.ts';
import { at, quote, type Wording, type Wordings } from './wording.ts';

function door(lock: Lock, colour: string): Wording {
  return {
    en: `a ${lock} door`,
    fr: `une porte ${colour}`,
    help: {
      en: `put a ${lock} key, or a cabinet that opens ${lock}, within the hunter's reach`,
      fr: `mettez à la portée du chasseur une clé ${colour}, ou une borne qui ouvre cette porte`,
    },
  };
}

/** Each obstacle's name, and the way past it. */
const OBSTACLES: Record<Culprit, Wording> = {
  wall: {
    en: 'a wall',
    fr: 'un mur',
    help: {
      en: 'open a way through, crack the wall with `*`, or add a pair of teleporters',
      fr: 'ouvrez un passage, fissurez le mur avec `*`, ou ajoutez une paire de téléporteurs',
    },
  },
  crate: {
    en: 'a crate',
    fr: 'une caisse',
    help: {
      en: 'crates cannot be pushed or climbed; move it',
      fr: 'on ne peut ni pousser ni escalader une caisse ; déplacez-la',
    },
  },
  cabinet: {
    en: 'a cabinet',
    fr: 'une borne',
    help: { en: 'cabinets are solid; move it', fr: 'on ne traverse pas une borne ; déplacez-la' },
  },
  teleporter: {
    en: 'a teleporter',
    fr: 'un téléporteur',
    help: {
      en: 'leave floor beside its twin, to step off and back on',
      fr: 'laissez une case libre à côté de son jumeau, pour en descendre puis y remonter',
    },
  },
  red: door('red', 'rouge'),
  blue: door('blue', 'bleue'),
  green: door('green', 'verte'),
  gold: door('gold', 'dorée'),
  violet: door('violet', 'violette'),
  orange: door('orange', 'orange'),
  pink: door('pink', 'rose'),
  white: door('white', 'blanche'),
};

export const WALL_WORDS = {
  unreachable: ({ obstacle, at: where }) => {
    const { en, fr, help } = OBSTACLES[obstacle];
    return {
      en: `the hunter cannot reach the treasure: ${en} is in the way ${at(where).en}`,
      fr: `le chasseur ne peut pas atteindre le trésor : ${fr} barre le passage ${at(where).fr}`,
      help,
    };
  },
  gap: ({ stroke }) => ({
    en: 'the outer wall has a gap here',
    fr: 'le mur d’enceinte a une brèche ici',
    help: {
      en: `it has been closed; draw ${quote(stroke)} here to say so yourself`,
      fr: `elle a été refermée ; dessinez ${quote(stroke)} ici pour le confirmer`,
    },
  }),
  'thing-in-gap': ({ symbol, stroke }) => ({
    en: `${quote(symbol)} stands in a gap in the outer wall`,
    fr: `${quote(symbol)} se trouve dans une brèche du mur d’enceinte`,
    help: {
      en: `the wall has been closed behind it; move it inside and draw ${quote(stroke)} here`,
      fr: `le mur a été refermé derrière lui ; placez-le à l’intérieur et dessinez ${quote(stroke)} ici`,
    },
  }),
  'no-outer-wall': ({ wall }) => ({
    en: 'the maze has no outer wall',
    fr: 'le labyrinthe n’a pas de mur d’enceinte',
    help: {
      en: `one has been added around it; draw a border of ${quote(wall)} to say so yourself`,
      fr: `un mur a été ajouté tout autour ; dessinez une bordure de ${quote(wall)} pour le confirmer`,
    },
  }),
  'leads-outside': ({ passage }) => ({
    en: `this ${passage === 'door' ? 'door' : 'cracked wall'} leads outside`,
    fr: `${passage === 'door' ? 'cette porte' : 'ce mur fissuré'} donne sur l’extérieur`,
    help: {
      en: 'it has become plain wall; move it to an inner wall',
      fr: `${passage === 'door' ? 'elle a été murée ; placez-la dans' : 'il est devenu un mur plein ; fissurez plutôt'} un mur intérieur`,
    },
  }),
  outside: ({ symbol }) => ({
    en: `${quote(symbol)} is outside the outer wall, so it is left out`,
    fr: `${quote(symbol)} est hors du mur d’enceinte : il est ignoré`,
    help: {
      en: 'move it inside, or put `#` before a comment',
      fr: 'placez-le à l’intérieur ou, si c’est un commentaire, faites-le précéder de `#`',
    },
  }),
  'walled-in': () => ({
    en: 'this guardian is walled in, and can never meet the hunter',
    fr: 'ce gardien est emmuré, et ne rencontrera jamais le chasseur',
    help: { en: 'open a way to it, or move it', fr: 'ouvrez-lui un passage, ou déplacez-le' },
  }),
  'teleporter-trap': () => ({
    en: 'whoever arrives at this teleporter can never step off it',
    fr: 'qui arrive sur ce téléporteur ne peut plus en descendre',
    help: { en: 'leave floor beside it', fr: 'laissez une case libre à côté' },
  }),
} satisfies Partial<Wordings>;
