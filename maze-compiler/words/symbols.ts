// The words for a symbol of the drawing that is missing, repeated or unknown.
import { at, type Phrase, quote, type Reader, spell, type Wording, type Wordings } from './wording.ts';

const HUNTER: Phrase = { en: 'hunter', fr: 'chasseur' };
const TREASURE: Phrase = { en: 'treasure', fr: 'trésor' };

function drawOne(marker: string, reader: Reader): Phrase {
  const hasFlags = reader === 'command';
  return {
    en: `draw ${quote(marker)} on a free cell of floor${hasFlags ? ', or let `--populate` choose one' : ''}`,
    fr: `dessinez ${quote(marker)} sur une case libre${hasFlags ? ', ou laissez `--populate` en choisir une' : ''}`,
  };
}

function missing(role: Phrase, help: Phrase): Wording {
  return { en: `the maze has no ${role.en}`, fr: `le labyrinthe n’a pas de ${role.fr}`, help };
}

const NO_ROOM: Phrase = {
  en: 'there is no free cell of floor for one; make the maze larger',
  fr: 'il ne reste aucune case libre où le placer ; agrandissez le labyrinthe',
};

const FOR_UNKNOWN: Phrase = {
  en: 'erase it, or give it a meaning above the drawing, as in `K = key red`',
  fr: 'effacez-le, ou donnez-lui un sens au-dessus du dessin, comme dans `K = key red`',
};
const FOR_UNDERSCORE: Phrase = {
  en: 'a wall is a cell of its own, so draw it with `-` on a row between two others',
  fr: 'un mur occupe une case entière : dessinez-le avec `-`, sur une rangée entre deux autres',
};

function outside(role: Phrase): Wording {
  return {
    en: `the ${role.en} is outside the outer wall`,
    fr: `le ${role.fr} est hors du mur d’enceinte`,
    help: {
      en: 'move it inside, or draw the wall around it',
      fr: 'placez-le à l’intérieur, ou faites passer le mur autour de lui',
    },
  };
}

function extra(role: Phrase, first: Phrase): Wording {
  return {
    en: `this is a second ${role.en}`,
    fr: `ceci est un deuxième ${role.fr}`,
    help: {
      en: `a maze has exactly one; the first is ${first.en}`,
      fr: `un labyrinthe n’en a qu’un ; le premier est ${first.fr}`,
    },
  };
}

function inGap(role: Phrase, marker: string): Wording {
  return {
    en: `no letter marks the ${role.en}, so it stands at this gap in the outer wall`,
    fr: `aucune lettre ne marque le ${role.fr} : il est placé à cette brèche du mur d’enceinte`,
    help: { en: `draw ${marker} where it should be`, fr: `dessinez ${marker} là où il doit être` },
  };
}

export const SYMBOL_WORDS = {
  'no-hunter': ({ marker }, reader) => missing(HUNTER, drawOne(marker, reader)),
  'no-treasure': ({ marker }, reader) => missing(TREASURE, drawOne(marker, reader)),
  'no-room-for-hunter': () => missing(HUNTER, NO_ROOM),
  'no-room-for-treasure': () => missing(TREASURE, NO_ROOM),
  'hunter-outside': () => outside(HUNTER),
  'treasure-outside': () => outside(TREASURE),
  'extra-hunter': ({ first }) => extra(HUNTER, at(first)),
  'extra-treasure': ({ first }) => extra(TREASURE, at(first)),
  'end-in-gap': ({ role }) => (role === 'hunter' ? inGap(HUNTER, '`S`') : inGap(TREASURE, '`E`')),
  'not-a-lattice': () => ({
    en: 'this drawing is not a lattice: its walls are out of step',
    fr: 'ce dessin n’est pas un quadrillage : ses murs sont décalés',
    help: {
      en: 'in a lattice, each wall runs from one post to the next, and the posts are evenly spaced',
      fr: 'dans un quadrillage, chaque mur va d’un pilier au suivant, et les piliers sont régulièrement espacés',
    },
  }),
  'unsure-wall': ({ one, other }) => ({
    en: `either ${quote(one)} or ${quote(other)} could be the wall`,
    fr: `${quote(one)} comme ${quote(other)} pourrait être le mur`,
    help: {
      en: 'the border does not tell, so the legend must',
      fr: 'la bordure ne permet pas de trancher : il faut une légende',
    },
  }),
  'unsure-symbol': ({ symbol }) => ({
    en: `${quote(symbol)} could be wall or floor`,
    fr: `${quote(symbol)} pourrait être un mur comme du sol`,
    help: {
      en: 'the drawing does not tell, so the legend must',
      fr: 'le dessin ne permet pas de trancher : il faut une légende',
    },
  }),
  costs: () => ({
    en: 'the digits do not all pair up, so they are costs, and count as floor',
    fr: 'les chiffres ne vont pas tous par deux : ce sont des coûts, qui comptent comme du sol',
    help: {
      en: 'for teleporters, use each digit exactly twice',
      fr: 'pour des téléporteurs, utilisez chaque chiffre exactement deux fois',
    },
  }),
  'unknown-symbol': ({ symbol, isWall }) => ({
    en: `${symbol === '\uFFFD' ? 'this character' : quote(symbol)} has no meaning, so it is ${isWall ? 'wall' : 'floor'} here`,
    fr: `${symbol === '\uFFFD' ? 'ce caractère' : quote(symbol)} ne signifie rien : ici, il compte comme ${isWall ? 'un mur' : 'du sol'}`,
    help: symbol === '_' ? FOR_UNDERSCORE : FOR_UNKNOWN,
  }),
  'off-lattice': ({ symbol, isWall }) => ({
    en: `${quote(symbol)} ${isWall ? 'is out of line with the posts' : 'has no place in the lattice'}`,
    fr: `${quote(symbol)} ${isWall ? 'n’est pas aligné sur les piliers' : 'n’a pas sa place dans le quadrillage'}`,
    help: {
      en: 'it is ignored; a lattice has walls between its posts, and up to four things in a room',
      fr: 'il est ignoré ; un quadrillage a des murs entre ses piliers, et au plus quatre éléments par salle',
    },
  }),
  'undeclared-poster': ({ symbol }) => ({
    en: `the poster ${quote(symbol)} is not declared, so it shows a fresco`,
    fr: `l’affiche ${quote(symbol)} n’est pas déclarée : elle montre une fresque`,
    help: {
      en: `above the drawing, write \`${symbol} picture.jpg\` or \`${symbol} = fresco\``,
      fr: `au-dessus du dessin, écrivez \`${symbol} image.jpg\` ou \`${symbol} = fresco\``,
    },
  }),
  'unpaired-teleporter': ({ symbol, count }) => ({
    en: `the teleporter ${quote(symbol)} is drawn ${count === 1 ? 'once' : `${spell(count).en} times`}, so it is floor`,
    fr: `le téléporteur ${quote(symbol)} est dessiné ${count === 1 ? 'une seule' : spell(count).fr} fois : il compte comme du sol`,
    help: { en: 'use each digit exactly twice', fr: 'utilisez chaque chiffre exactement deux fois' },
  }),
} satisfies Partial<Wordings>;
