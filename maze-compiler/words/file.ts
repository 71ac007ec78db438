// The words for a file that holds no drawing, or one whose layout would be a guess.
import type { Foreign } from '../faults.ts';
import { type Phrase, quote, type Wording, type Wordings } from './wording.ts';

const AS_TEXT: Phrase = {
  en: 'a maze is plain text: save or draw it with one character for wall and another for floor',
  fr: 'un labyrinthe est du texte brut : enregistrez-le ou dessinez-le avec un caractère pour les murs et un autre pour le sol',
};

/** What each kind of file is, and what to do where `AS_TEXT` does not say it. */
const FOREIGN: Record<Foreign, Phrase & { help?: Phrase }> = {
  replay: {
    en: 'the replay of a run',
    fr: 'l’enregistrement d’une partie',
    help: {
      en: 'watch it with `dedale FILE`, or drop it on the game’s title',
      fr: 'regardez-le avec `dedale FICHIER`, ou déposez-le sur l’accueil du jeu',
    },
  },
  image: { en: 'an image', fr: 'une image' },
  document: { en: 'a document or an archive', fr: 'un document ou une archive' },
  doom: { en: 'a level of DOOM', fr: 'un niveau de DOOM' },
  tiled: {
    en: 'a map of the editor Tiled',
    fr: 'une carte de l’éditeur Tiled',
    help: { en: 'export its walls as CSV', fr: 'exportez ses murs en CSV' },
  },
  'wall-codes': {
    en: 'a table that codes each room’s walls as a hexadecimal digit',
    fr: 'une table qui code les murs de chaque salle par un chiffre hexadécimal',
    help: {
      en: 'have its program print the maze as a drawing',
      fr: 'faites dessiner le labyrinthe par son programme',
    },
  },
  'moving-ai': {
    en: 'a Moving AI pathfinding map',
    fr: 'une carte de recherche de chemin de Moving AI',
    help: {
      en: 'it marks no start or end, but its ground can be played',
      fr: 'elle n’a ni départ ni arrivée, mais son terrain est jouable',
    },
  },
  sokoban: {
    en: 'a level of Sokoban',
    fr: 'un niveau de Sokoban',
    help: {
      en: 'crates cannot be pushed here, but its walls can be played',
      fr: 'ici, les caisses ne se poussent pas, mais ses murs sont jouables',
    },
  },
};

function foreign({ kind }: { kind: Foreign }): Wording {
  const { en, fr, help = AS_TEXT } = FOREIGN[kind];
  return {
    en: `this is ${en}, not the drawing of a maze`,
    fr: `ceci est ${fr}, et non le dessin d’un labyrinthe`,
    help,
  };
}

export const FILE_WORDS = {
  'not-text': () => ({
    en: 'the file is not plain text, or is UTF-16 with no byte-order mark',
    fr: 'le fichier n’est pas du texte brut, ou il est en UTF-16 sans BOM',
    help: { en: 'save it as plain text in UTF-8', fr: 'enregistrez-le en texte brut, en UTF-8' },
  }),
  'foreign-file': foreign,
  'foreign-text': foreign,
  'no-drawing': () => ({
    en: 'the file holds no drawing of a maze',
    fr: 'le fichier ne contient aucun dessin de labyrinthe',
    help: {
      en: 'draw walls with `+`, `-` and `|`, or with `#`, around a hunter `C` and a treasure `T`',
      fr: 'dessinez des murs avec `+`, `-` et `|`, ou avec `#`, autour d’un chasseur `C` et d’un trésor `T`',
    },
  }),
  'unreadable-walls': () => ({
    en: 'the walls are drawn in an old encoding, and cannot be read',
    fr: 'les murs sont dessinés dans un ancien encodage, et sont illisibles',
    help: { en: 'save the file in UTF-8', fr: 'enregistrez le fichier en UTF-8' },
  }),
  'several-mazes': () => ({
    en: 'a second maze starts here; of several in a file, only the first is read',
    fr: 'un deuxième labyrinthe commence ici ; seul le premier du fichier est lu',
    help: { en: 'put each in a file of its own', fr: 'mettez chacun dans son propre fichier' },
  }),
  tab: () => ({
    en: 'a tab in the drawing has no fixed width, so the columns are ambiguous',
    fr: 'une tabulation n’a pas de largeur fixe : les colonnes du dessin sont ambiguës',
    help: { en: 'replace each tab with spaces', fr: 'remplacez chaque tabulation par des espaces' },
  }),
  'typographic-dash': ({ dash }) => ({
    en: `${quote(dash)} is a typographic dash, which may have replaced one \`-\` or several`,
    fr: `${quote(dash)} est un tiret typographique, qui a pu remplacer un ou plusieurs \`-\``,
    help: {
      en: "type `-` again, with the editor's automatic dashes turned off",
      fr: 'retapez `-` après avoir désactivé les tirets automatiques de votre éditeur',
    },
  }),
  'merge-conflict': () => ({
    en: 'this is a merge-conflict marker',
    fr: 'ceci est un marqueur de conflit de fusion',
    help: {
      en: 'keep one of the two versions, and delete the markers',
      fr: 'gardez l’une des deux versions, et supprimez les marqueurs',
    },
  }),
  'lost-corridor': () => ({
    en: 'this blank line is left out of the drawing, though the rows on either side do not meet',
    fr: 'cette ligne vide est écartée du dessin, alors que les rangées voisines ne se rejoignent pas',
    help: {
      en: 'if it is a corridor, draw its side walls: editors trim a row of nothing but spaces',
      fr: 'si c’est un couloir, dessinez ses murs latéraux, car les éditeurs effacent une rangée faite d’espaces',
    },
  }),
  'stray-text': ({ where }) => ({
    en: `this text is ${where} the drawing, so it is ignored`,
    fr: `ce texte est ${where === 'below' ? 'sous le' : 'à côté du'} dessin : il est ignoré`,
    help: {
      en: 'settings and posters go above the drawing, and a comment starts with `#`',
      fr: 'les réglages et les affiches se déclarent au-dessus du dessin, et un commentaire commence par `#`',
    },
  }),
} satisfies Partial<Wordings>;
