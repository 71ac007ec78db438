// The words for what is past the limits.
import { LIMITS } from '../maze.ts';
import { type Phrase, spell, type Wordings } from './wording.ts';

const RIGHT_FILE: Phrase = {
  en: 'check that this is the right file',
  fr: 'vérifiez que c’est le bon fichier',
};

function megabytes(bytes: number): Phrase {
  return { en: `${bytes >> 20} MB`, fr: `${bytes >> 20}\u00A0Mo` };
}

const SIDE = spell(LIMITS.side);

export const LIMIT_WORDS = {
  'long-side': ({ side }) => ({
    en: `the maze is more than ${SIDE.en} cells ${side === 'width' ? 'wide' : 'tall'}`,
    fr: `le labyrinthe fait plus de ${SIDE.fr} cases de ${side === 'width' ? 'large' : 'haut'}`,
    help: {
      en: `the limit is ${SIDE.en} × ${SIDE.en} cells`,
      fr: `la limite est de ${SIDE.fr} × ${SIDE.fr} cases`,
    },
  }),
  'large-file': ({ limit }) => ({
    en: `the file is larger than ${megabytes(limit).en}`,
    fr: `le fichier dépasse ${megabytes(limit).fr}`,
    help: { en: `that is the limit; ${RIGHT_FILE.en}`, fr: `c’est la limite ; ${RIGHT_FILE.fr}` },
  }),
  'large-without-lists': () => ({
    en: `the file is larger than ${megabytes(LIMITS.bytes).en}, even without its lists of things`,
    fr: `le fichier dépasse ${megabytes(LIMITS.bytes).fr}, même sans ses listes d’éléments`,
    help: RIGHT_FILE,
  }),
  'tangled-json': () => ({
    en: 'the JSON has more values, or nests them deeper, than any maze',
    fr: 'ce JSON a trop de valeurs, ou trop de niveaux, pour être un labyrinthe',
    help: RIGHT_FILE,
  }),
  'more-things-than-cells': () => ({
    en: 'the maze has more things than cells',
    fr: 'le labyrinthe a plus d’éléments que de cases',
    help: RIGHT_FILE,
  }),
  'too-many-guardians': () => ({
    en: `the maze has more than ${spell(LIMITS.guardians).en} guardians`,
    fr: `le labyrinthe a plus de ${spell(LIMITS.guardians).fr} gardiens`,
    help: { en: 'that is the limit; remove some', fr: 'c’est la limite ; retirez-en' },
  }),
  'too-many-things': () => ({
    en: `the maze has more things than ${megabytes(LIMITS.jsonBytes).en} of JSON can list`,
    fr: `le labyrinthe a trop d’éléments pour tenir dans ${megabytes(LIMITS.jsonBytes).fr} de JSON`,
    help: {
      en: 'that is the limit; remove some, or give the images shorter names',
      fr: 'c’est la limite ; retirez-en, ou raccourcissez le nom des images',
    },
  }),
} satisfies Partial<Wordings>;
