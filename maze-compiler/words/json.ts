// The words for JSON that is not a compiled maze.
import type { JsonBound, JsonType } from '../faults.ts';
import { IMAGE_HELP, oneOf, type Phrase, quote, shorten, type Wording, type Wordings } from './wording.ts';

const TYPES: Record<JsonType, Phrase> = {
  number: { en: 'a number', fr: 'un nombre' },
  integer: { en: 'an integer', fr: 'un entier' },
  boolean: { en: '`true` or `false`', fr: '`true` ou `false`' },
  string: { en: 'a string', fr: 'une chaîne' },
  array: { en: 'an array', fr: 'un tableau' },
  object: { en: 'an object', fr: 'un objet' },
};

const BOUNDS: Record<JsonBound, (limit: number) => Phrase> = {
  least: (limit) => ({ en: `be at least ${limit}`, fr: `valoir au moins ${limit}` }),
  most: (limit) => ({ en: `be at most ${limit}`, fr: `valoir au plus ${limit}` }),
  above: (limit) => ({ en: `be above ${limit}`, fr: `dépasser ${limit}` }),
  shortest: () => ({ en: 'hold some text', fr: 'contenir du texte' }),
  longest: (limit) => ({ en: `have at most ${limit} characters`, fr: `compter au plus ${limit} caractères` }),
};

const AGREE: Phrase = {
  en: 'make `rows` agree with `width` and `height`',
  fr: 'faites concorder `rows` avec `width` et `height`',
};

const MEND: Phrase = {
  en: 'mend it, or compile the maze again from its text',
  fr: 'corrigez le fichier, ou recompilez le labyrinthe à partir de son texte',
};

const toMend = (en: string, fr: string): Wording => ({ en, fr, help: MEND });

function must(field: string, wanted: Phrase, given: string): Wording {
  const isNested = given === 'array' || given === 'object';
  const { en, fr } = isNested ? TYPES[given] : { en: shorten(given), fr: shorten(given) };
  return toMend(
    `${quote(field)} must ${wanted.en}, not ${en}`,
    `${quote(field)} doit ${wanted.fr}, et non ${fr}`,
  );
}

const be = ({ en, fr }: Phrase): Phrase => ({ en: `be ${en}`, fr: `être ${fr}` });

export const JSON_WORDS = {
  'json-syntax': ({ found }) => ({
    en: `this is not valid JSON: unexpected ${found.trim() ? quote(found) : 'blank or end of line'}`,
    fr: `ce JSON n’est pas valide : ${found.trim() ? quote(found) : 'blanc ou saut de ligne'} inattendu`,
    help: MEND,
  }),
  'json-cut-short': () =>
    toMend('this is not valid JSON: it is cut short', 'ce JSON n’est pas valide : il est tronqué'),
  'missing-field': ({ field }) => toMend(`${quote(field)} is missing`, `il manque ${quote(field)}`),
  'wrong-type': ({ field, wanted, given }) => must(field, be(TYPES[wanted]), given),
  'not-a-pair': ({ field }) =>
    toMend(`${quote(field)} must be a pair`, `${quote(field)} doit être une paire`),
  'wrong-choice': ({ field, choices, given }) => must(field, be(oneOf(choices)), given),
  'out-of-bounds': ({ field, bound, limit, given }) => must(field, BOUNDS[bound](limit), given),
  'row-count': ({ rows, height }) => ({
    en: `there ${rows === 1 ? 'is 1 row' : `are ${rows} rows`}, but the height is ${height}`,
    fr: `il y a ${rows} ${rows > 1 ? 'rangées' : 'rangée'}, mais la hauteur est de ${height}`,
    help: AGREE,
  }),
  'row-length': ({ cells, width }) => ({
    en: `this row has ${cells} ${cells === 1 ? 'cell' : 'cells'}, but the width is ${width}`,
    fr: `cette rangée a ${cells} ${cells > 1 ? 'cases' : 'case'}, mais la largeur est de ${width}`,
    help: AGREE,
  }),
  'newer-format': ({ format }) => ({
    en: `this maze is in format ${format}, from a newer Dédale`,
    fr: `ce labyrinthe est au format ${format}, celui d’une version plus récente de Dédale`,
    help: { en: 'update Dédale to open it', fr: 'mettez Dédale à jour pour l’ouvrir' },
  }),
  'beyond-grid': ({ field }) => ({
    en: `${quote(field)} lies beyond the grid`,
    fr: `${quote(field)} est hors de la grille`,
    help: { en: '`x` and `y` count from 0', fr: '`x` et `y` se comptent à partir de 0' },
  }),
  'wrong-ground': ({ field, ground, wanted }) => ({
    en: `${quote(field)} stands on ${quote(ground)}`,
    fr: `${quote(field)} se trouve sur ${quote(ground)}`,
    help: {
      en: `\`rows\` must have ${quote(wanted)} there`,
      fr: `\`rows\` doit contenir ${quote(wanted)} à cet endroit`,
    },
  }),
  'shared-cell': ({ field }) => ({
    en: `${quote(field)} shares its cell with something else`,
    fr: `${quote(field)} partage sa case avec un autre élément`,
    help: { en: 'a cell holds one thing', fr: 'une case ne contient qu’un élément' },
  }),
  'json-image-elsewhere': ({ image }) => ({
    en: `${quote(image)} is not an image in the maze's folder`,
    fr: `${quote(image)} n’est pas une image du dossier du labyrinthe`,
    help: IMAGE_HELP,
  }),
} satisfies Partial<Wordings>;
