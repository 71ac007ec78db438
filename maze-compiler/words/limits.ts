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

export const LIMIT_WORDS = {
  'long-side': ({ side }) => {
    const { en, fr } = spell(LIMITS.side);
    return {
      en: [
        `the maze is more than ${en} cells ${side === 'width' ? 'wide' : 'tall'}`,
        `the limit is ${en} × ${en} cells`,
      ],
      fr: [
        `le labyrinthe fait plus de ${fr} cases de ${side === 'width' ? 'large' : 'haut'}`,
        `la limite est de ${fr} × ${fr} cases`,
      ],
    };
  },
  'large-file': ({ limit }) => ({
    en: [`the file is larger than ${megabytes(limit).en}`, `that is the limit; ${RIGHT_FILE.en}`],
    fr: [`le fichier dépasse ${megabytes(limit).fr}`, `c’est la limite ; ${RIGHT_FILE.fr}`],
  }),
  'large-without-lists': () => ({
    en: [
      `the file is larger than ${megabytes(LIMITS.bytes).en}, even without its lists of things`,
      RIGHT_FILE.en,
    ],
    fr: [`le fichier dépasse ${megabytes(LIMITS.bytes).fr}, même sans ses listes d’éléments`, RIGHT_FILE.fr],
  }),
  'tangled-json': () => ({
    en: ['the JSON has more values, or nests them deeper, than any maze', RIGHT_FILE.en],
    fr: ['ce JSON a trop de valeurs, ou trop de niveaux, pour être un labyrinthe', RIGHT_FILE.fr],
  }),
  'more-things-than-cells': () => ({
    en: ['the maze has more things than cells', RIGHT_FILE.en],
    fr: ['le labyrinthe a plus d’éléments que de cases', RIGHT_FILE.fr],
  }),
  'too-many-guardians': () => ({
    en: [`the maze has more than ${spell(LIMITS.guardians).en} guardians`, 'that is the limit; remove some'],
    fr: [`le labyrinthe a plus de ${spell(LIMITS.guardians).fr} gardiens`, 'c’est la limite ; retirez-en'],
  }),
  'too-many-things': () => ({
    en: [
      `the maze has more things than ${megabytes(LIMITS.jsonBytes).en} of JSON can list`,
      'that is the limit; remove some, or give the images shorter names',
    ],
    fr: [
      `le labyrinthe a trop d’éléments pour tenir dans ${megabytes(LIMITS.jsonBytes).fr} de JSON`,
      'c’est la limite ; retirez-en, ou raccourcissez le nom des images',
    ],
  }),
} satisfies Partial<Wordings>;
