// The words for JSON that is not a compiled maze.
import type { JsonBound, JsonType } from '../faults.ts';
import { IMAGE_HELP, oneOf, type Phrase, quote, shorten, type Wording, type Wordings } from './wording.ts';

const TYPES: Record<JsonType, Phrase> = {
  number: { en: 'a number', fr: 'un nombre' },
  integer: { en: 'an integer', fr: 'un entier' },
  string: { en: 'a string', fr: 'une chaîne' },
  array: { en: 'an array', fr: 'un tableau' },
  object: { en: 'an object', fr: 'un objet' },
};

const BOUNDS: Record<JsonBound, (limit: number) => Phrase> = {
  least: (limit) => ({ en: `be at least ${limit}`, fr: `valoir au moins ${limit}` }),
  most: (limit) => ({ en: `be at most ${limit}`, fr: `valoir au plus ${limit}` }),
  above: (limit) => ({ en: `be above ${limit}`, fr: `dépasser ${limit}` }),
  longest: (limit) => ({ en: `have at most ${limit} characters`, fr: `compter au plus ${limit} caractères` }),
};

const AGREE: Phrase = {
  en: 'make `rows` agree with `width` and `height`',
  fr: 'faites concorder `rows` avec `width` et `height`',
};

function toMend(en: string, fr: string): Wording {
  return {
    en: [en, 'mend it, or compile the maze again from its text'],
    fr: [fr, 'corrigez le fichier, ou recompilez le labyrinthe à partir de son texte'],
  };
}

function must(field: string, wanted: Phrase, given: string): Wording {
  const { en, fr } =
    given === 'array' || given === 'object' ? TYPES[given] : { en: shorten(given), fr: shorten(given) };
  return toMend(
    `${quote(field)} must ${wanted.en}, not ${en}`,
    `${quote(field)} doit ${wanted.fr}, et non ${fr}`,
  );
}

const be = ({ en, fr }: Phrase): Phrase => ({ en: `be ${en}`, fr: `être ${fr}` });

export const JSON_WORDS = {
  'json-syntax': ({ found }) => {
    const isBlank = found.trim() === '';
    return toMend(
      `this is not valid JSON: unexpected ${isBlank ? 'blank or end of line' : quote(found)}`,
      `ce JSON n’est pas valide : ${isBlank ? 'blanc ou saut de ligne' : quote(found)} inattendu`,
    );
  },
  'json-cut-short': () =>
    toMend('this is not valid JSON: it is cut short', 'ce JSON n’est pas valide : il est tronqué'),
  'missing-field': ({ field }) => toMend(`${quote(field)} is missing`, `il manque ${quote(field)}`),
  'wrong-type': ({ field, wanted, given }) => must(field, be(TYPES[wanted]), given),
  'not-a-pair': ({ field }) =>
    toMend(`${quote(field)} must be a pair`, `${quote(field)} doit être une paire`),
  'wrong-choice': ({ field, choices, given }) => must(field, be(oneOf(choices)), given),
  'out-of-bounds': ({ field, bound, limit, given }) => must(field, BOUNDS[bound](limit), given),
  'row-count': ({ rows, height }) => ({
    en: [`there ${rows === 1 ? 'is 1 row' : `are ${rows} rows`}, but the height is ${height}`, AGREE.en],
    fr: [`il y a ${rows} ${rows > 1 ? 'rangées' : 'rangée'}, mais la hauteur est de ${height}`, AGREE.fr],
  }),
  'row-length': ({ cells, width }) => ({
    en: [`this row has ${cells} ${cells === 1 ? 'cell' : 'cells'}, but the width is ${width}`, AGREE.en],
    fr: [
      `cette rangée a ${cells} ${cells > 1 ? 'cases' : 'case'}, mais la largeur est de ${width}`,
      AGREE.fr,
    ],
  }),
  'newer-format': ({ format }) => ({
    en: [`this maze is in format ${format}, from a newer Dédale`, 'update Dédale to open it'],
    fr: [
      `ce labyrinthe est au format ${format}, celui d’une version plus récente de Dédale`,
      'mettez Dédale à jour pour l’ouvrir',
    ],
  }),
  'beyond-grid': ({ field }) => ({
    en: [`${quote(field)} lies beyond the grid`, '`x` and `y` count from 0'],
    fr: [`${quote(field)} est hors de la grille`, '`x` et `y` se comptent à partir de 0'],
  }),
  'wrong-ground': ({ field, ground, wanted }) => ({
    en: [`${quote(field)} stands on ${quote(ground)}`, `\`rows\` must have ${quote(wanted)} there`],
    fr: [
      `${quote(field)} se trouve sur ${quote(ground)}`,
      `\`rows\` doit contenir ${quote(wanted)} à cet endroit`,
    ],
  }),
  'shared-cell': ({ field }) => ({
    en: [`${quote(field)} shares its cell with something else`, 'a cell holds one thing'],
    fr: [`${quote(field)} partage sa case avec un autre élément`, 'une case ne contient qu’un élément'],
  }),
  'json-image-elsewhere': ({ image }) => ({
    en: [`${quote(image)} is not an image in the maze's folder`, IMAGE_HELP.en],
    fr: [`${quote(image)} n’est pas une image du dossier du labyrinthe`, IMAGE_HELP.fr],
  }),
} satisfies Partial<Wordings>;
