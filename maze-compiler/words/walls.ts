// The words for an outer wall that is open, and for what cannot be reached.
import { OBSTACLES } from './obstacles.ts';
import { at, quote, type Wordings } from './wording.ts';

const FRENCH_PASSAGES = {
  cracked: 'ce mur fissuré',
  door: 'cette porte',
  gate: 'cette herse',
  grille: 'cette grille',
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
    en: `this ${passage === 'cracked' ? 'cracked wall' : passage} leads outside`,
    fr: `${FRENCH_PASSAGES[passage]} donne sur l’extérieur`,
    help: {
      en: 'it has become plain wall; move it to an inner wall',
      fr: `${passage !== 'cracked' ? 'elle a été murée ; placez-la dans' : 'il est devenu un mur plein ; fissurez plutôt'} un mur intérieur`,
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
