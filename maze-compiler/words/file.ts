// The words for a file that holds no drawing, or one whose layout would be a guess.
import { quote, type Wordings } from './wording.ts';

export const FILE_WORDS = {
  'not-text': () => ({
    en: [
      'the file is not plain text, or is UTF-16 with no byte-order mark',
      'save it as plain text in UTF-8',
    ],
    fr: [
      'le fichier n’est pas du texte brut, ou il est en UTF-16 sans BOM',
      'enregistrez-le en texte brut, en UTF-8',
    ],
  }),
  'no-drawing': ({ hasBoxDrawing }) => ({
    en: [
      'the file holds no drawing of a maze',
      hasBoxDrawing
        ? 'box-drawing characters are not walls; replace them with `+`, `-` and `|`, or with `#`'
        : 'draw walls with `+`, `-` and `|`, or with `#`, around a hunter `C` and a treasure `T`',
    ],
    fr: [
      'le fichier ne contient aucun dessin de labyrinthe',
      hasBoxDrawing
        ? 'les caractères semi-graphiques ne sont pas des murs ; remplacez-les par `+`, `-` et `|`, ou par `#`'
        : 'dessinez des murs avec `+`, `-` et `|`, ou avec `#`, autour d’un chasseur `C` et d’un trésor `T`',
    ],
  }),
  tab: () => ({
    en: [
      'a tab in the drawing has no fixed width, so the columns are ambiguous',
      'replace each tab with spaces',
    ],
    fr: [
      'une tabulation n’a pas de largeur fixe : les colonnes du dessin sont ambiguës',
      'remplacez chaque tabulation par des espaces',
    ],
  }),
  'typographic-dash': ({ dash }) => ({
    en: [
      `${quote(dash)} is a typographic dash, which may have replaced one \`-\` or several`,
      "type `-` again, with the editor's automatic dashes turned off",
    ],
    fr: [
      `${quote(dash)} est un tiret typographique, qui a pu remplacer un ou plusieurs \`-\``,
      'retapez `-` après avoir désactivé les tirets automatiques de votre éditeur',
    ],
  }),
  'spaced-cells': ({ separator }) => ({
    en: [
      `${separator === ' ' ? 'a space' : quote(separator)} follows every cell, and would be a cell itself`,
      'print the rows with nothing between their cells, as in `#.#`',
    ],
    fr: [
      `${separator === ' ' ? 'une espace' : quote(separator)} suit chaque case, et compterait aussi pour une case`,
      'écrivez les rangées sans rien entre leurs cases, comme dans `#.#`',
    ],
  }),
  'merge-conflict': () => ({
    en: ['this is a merge-conflict marker', 'keep one of the two versions, and delete the markers'],
    fr: [
      'ceci est un marqueur de conflit de fusion',
      'gardez l’une des deux versions, et supprimez les marqueurs',
    ],
  }),
  'stray-text': ({ where }) => ({
    en: [
      `this text is ${where} the drawing, so it is ignored`,
      'settings and posters go above the drawing, and a comment starts with `#`',
    ],
    fr: [
      `ce texte est ${where === 'below' ? 'sous le' : 'à côté du'} dessin : il est ignoré`,
      'les réglages et les affiches se déclarent au-dessus du dessin, et un commentaire commence par `#`',
    ],
  }),
} satisfies Partial<Wordings>;
