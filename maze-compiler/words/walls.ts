// The words for an outer wall that is open, and for what cannot be reached.
import type { Obstacle } from '../faults.ts';
import type { Lock } from '../maze.ts';
import { at, quote, type Wording, type Wordings } from './wording.ts';

function door(lock: Lock, colour: string): Wording {
  return {
    en: [`a ${lock} door`, `put a ${lock} key, or a cabinet that opens ${lock}, within the hunter's reach`],
    fr: [
      `une porte ${colour}`,
      `mettez à la portée du chasseur une clé ${colour}, ou une borne qui ouvre cette porte`,
    ],
  };
}

/** Each obstacle's name, and the way past it. */
const OBSTACLES: Record<Obstacle, Wording> = {
  wall: {
    en: ['a wall', 'open a way through, crack the wall with `*`, or add a pair of teleporters'],
    fr: ['un mur', 'ouvrez un passage, fissurez le mur avec `*`, ou ajoutez une paire de téléporteurs'],
  },
  crate: {
    en: ['a crate', 'crates cannot be pushed or climbed; move it'],
    fr: ['une caisse', 'on ne peut ni pousser ni escalader une caisse ; déplacez-la'],
  },
  cabinet: {
    en: ['a cabinet', 'cabinets are solid; move it'],
    fr: ['une borne', 'on ne traverse pas une borne ; déplacez-la'],
  },
  teleporter: {
    en: ['a teleporter', 'leave floor beside its twin, to step off and back on'],
    fr: ['un téléporteur', 'laissez une case libre à côté de son jumeau, pour en descendre puis y remonter'],
  },
  red: door('red', 'rouge'),
  blue: door('blue', 'bleue'),
  green: door('green', 'verte'),
  gold: door('gold', 'dorée'),
};

export const WALL_WORDS = {
  unreachable: ({ obstacle, at: where }) => {
    const { en, fr } = OBSTACLES[obstacle];
    return {
      en: [`the hunter cannot reach the treasure: ${en[0]} is in the way ${at(where).en}`, en[1]],
      fr: [`le chasseur ne peut pas atteindre le trésor : ${fr[0]} barre le passage ${at(where).fr}`, fr[1]],
    };
  },
  gap: ({ stroke }) => ({
    en: [
      'the outer wall has a gap here',
      `it has been closed; draw ${quote(stroke)} here to say so yourself`,
    ],
    fr: [
      'le mur d’enceinte a une brèche ici',
      `elle a été refermée ; dessinez ${quote(stroke)} ici pour le confirmer`,
    ],
  }),
  'thing-in-gap': ({ symbol, stroke }) => ({
    en: [
      `${quote(symbol)} stands in a gap in the outer wall`,
      `the wall has been closed behind it; move it inside and draw ${quote(stroke)} here`,
    ],
    fr: [
      `${quote(symbol)} se trouve dans une brèche du mur d’enceinte`,
      `le mur a été refermé derrière lui ; placez-le à l’intérieur et dessinez ${quote(stroke)} ici`,
    ],
  }),
  'no-outer-wall': ({ wall }) => {
    const border = quote(wall);
    return {
      en: [
        'the maze has no outer wall',
        `one has been added around it; draw a border of ${border} to say so yourself`,
      ],
      fr: [
        'le labyrinthe n’a pas de mur d’enceinte',
        `un mur a été ajouté tout autour ; dessinez une bordure de ${border} pour le confirmer`,
      ],
    };
  },
  'leads-outside': ({ passage }) => ({
    en: [
      `this ${passage === 'door' ? 'door' : 'cracked wall'} leads outside`,
      'it has become plain wall; move it to an inner wall',
    ],
    fr:
      passage === 'door'
        ? ['cette porte donne sur l’extérieur', 'elle a été murée ; placez-la dans un mur intérieur']
        : [
            'ce mur fissuré donne sur l’extérieur',
            'il est devenu un mur plein ; fissurez plutôt un mur intérieur',
          ],
  }),
  outside: ({ symbol }) => ({
    en: [
      `${quote(symbol)} is outside the outer wall, so it is left out`,
      'move it inside, or put `#` before a comment',
    ],
    fr: [
      `${quote(symbol)} est hors du mur d’enceinte : il est ignoré`,
      'placez-le à l’intérieur ou, si c’est un commentaire, faites-le précéder de `#`',
    ],
  }),
  'walled-in': () => ({
    en: ['this guardian is walled in, and can never meet the hunter', 'open a way to it, or move it'],
    fr: [
      'ce gardien est emmuré, et ne rencontrera jamais le chasseur',
      'ouvrez-lui un passage, ou déplacez-le',
    ],
  }),
  'teleporter-trap': () => ({
    en: ['whoever arrives at this teleporter can never step off it', 'leave floor beside it'],
    fr: ['qui arrive sur ce téléporteur ne peut plus en descendre', 'laissez une case libre à côté'],
  }),
} satisfies Partial<Wordings>;
