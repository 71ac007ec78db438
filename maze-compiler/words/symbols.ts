// The words for a symbol of the drawing that is missing, repeated or unknown.
import type { LatticeFlaw } from '../faults.ts';
import { at, type Phrase, quote, type Reader, spell, type Wording, type Wordings } from './wording.ts';

const HUNTER: Phrase = { en: 'hunter', fr: 'chasseur' };
const TREASURE: Phrase = { en: 'treasure', fr: 'trésor' };

const FLAWS: Record<LatticeFlaw, Phrase> = {
  'stray-post': {
    en: 'a post is out of step with those before it',
    fr: 'un pilier ne suit pas l’espacement des précédents',
  },
  'missing-post': { en: 'a post is missing', fr: 'il manque un pilier' },
  'wall-beyond': { en: 'a wall lies beyond the outer posts', fr: 'un mur dépasse des piliers extérieurs' },
  'stray-row': {
    en: 'a row of posts is out of step with those above it',
    fr: 'une rangée de piliers ne suit pas l’espacement des précédentes',
  },
};

function drawOne(marker: string, hasStart: boolean, reader: Reader): Phrase {
  const hasFlags = reader === 'command';
  return {
    en:
      `draw ${quote(marker)} on a free cell of floor` +
      (hasFlags ? ', or let `--populate` choose one' : '') +
      (hasStart ? '; `S` is the hunter only where there is a post at every point of a regular pitch' : ''),
    fr:
      `dessinez ${quote(marker)} sur une case libre` +
      (hasFlags ? ', ou laissez `--populate` en choisir une' : '') +
      (hasStart ? ' ; `S` n’est le chasseur que dans un quadrillage régulier où aucun pilier ne manque' : ''),
  };
}

function missing(role: Phrase, help: Phrase): Wording {
  return {
    en: [`the maze has no ${role.en}`, help.en],
    fr: [`le labyrinthe n’a pas de ${role.fr}`, help.fr],
  };
}

const NO_ROOM: Phrase = {
  en: 'there is no free cell of floor for one; make the maze larger',
  fr: 'il ne reste aucune case libre où le placer ; agrandissez le labyrinthe',
};

function outside(role: Phrase): Wording {
  return {
    en: [`the ${role.en} is outside the outer wall`, 'move it inside, or draw the wall around it'],
    fr: [
      `le ${role.fr} est hors du mur d’enceinte`,
      'placez-le à l’intérieur, ou faites passer le mur autour de lui',
    ],
  };
}

function extra(role: Phrase, first: Phrase, isGoal: boolean): Wording {
  return {
    en: [
      `this is a second ${role.en}`,
      `a maze has exactly one; the first is ${first.en}` +
        (isGoal ? '. `G` is a goal here; it is a guardian once the hunter is drawn as `C`' : ''),
    ],
    fr: [
      `ceci est un deuxième ${role.fr}`,
      `un labyrinthe n’en a qu’un ; le premier est ${first.fr}` +
        (isGoal ? '. Ici, `G` marque l’arrivée ; il devient un gardien dès que le chasseur s’écrit `C`' : ''),
    ],
  };
}

export const SYMBOL_WORDS = {
  'no-hunter': ({ marker, hasStart }, reader) => missing(HUNTER, drawOne(marker, hasStart, reader)),
  'no-treasure': ({ marker, hasStart }, reader) => missing(TREASURE, drawOne(marker, hasStart, reader)),
  'no-room-for-hunter': () => missing(HUNTER, NO_ROOM),
  'no-room-for-treasure': () => missing(TREASURE, NO_ROOM),
  'hunter-outside': () => outside(HUNTER),
  'treasure-outside': () => outside(TREASURE),
  'extra-hunter': ({ first, isGoal }) => extra(HUNTER, at(first), isGoal),
  'extra-treasure': ({ first, isGoal }) => extra(TREASURE, at(first), isGoal),
  'nearly-a-lattice': ({ flaw }, reader) => ({
    en: [`the maze has no hunter, and is no lattice: ${FLAWS[flaw].en}`, drawOne('C', true, reader).en],
    fr: [
      `le labyrinthe n’a pas de chasseur, et n’est pas un quadrillage : ${FLAWS[flaw].fr}`,
      drawOne('C', true, reader).fr,
    ],
  }),
  'not-a-lattice': ({ flaw }) => ({
    en: [
      `this drawing is not a lattice${flaw ? `: ${FLAWS[flaw].en}` : ''}`,
      'a lattice has a `+` or an `o` at every point of a regular pitch; mend it, or remove `dialect`',
    ],
    fr: [
      `ce dessin n’est pas un quadrillage${flaw ? ` : ${FLAWS[flaw].fr}` : ''}`,
      'un quadrillage a un `+` ou un `o` à chaque croisement, à intervalles réguliers ; corrigez-le, ou retirez `dialect`',
    ],
  }),
  'unknown-symbol': ({ symbol, isWall }) => ({
    en: [
      `${symbol === '\uFFFD' ? 'this character' : quote(symbol)} has no meaning, so it is ${isWall ? 'wall' : 'floor'} here`,
      symbol === '_'
        ? 'a wall is a cell of its own, so draw it with `-` on a row between two others'
        : 'erase it, or give it a meaning above the drawing, as in `K = key red`',
    ],
    fr: [
      `${symbol === '\uFFFD' ? 'ce caractère' : quote(symbol)} ne signifie rien : ici, il compte comme ${isWall ? 'un mur' : 'du sol'}`,
      symbol === '_'
        ? 'un mur occupe une case entière : dessinez-le avec `-`, sur une rangée entre deux autres'
        : 'effacez-le, ou donnez-lui un sens au-dessus du dessin, comme dans `K = key red`',
    ],
  }),
  'off-lattice': ({ symbol, isWall }) => ({
    en: [
      `${quote(symbol)} ${isWall ? 'is out of line with the posts' : 'has no place in the lattice'}`,
      'it is ignored; a lattice has walls between its posts, and up to four things in a room',
    ],
    fr: [
      `${quote(symbol)} ${isWall ? 'n’est pas aligné sur les piliers' : 'n’a pas sa place dans le quadrillage'}`,
      'il est ignoré ; un quadrillage a des murs entre ses piliers, et au plus quatre éléments par salle',
    ],
  }),
  'undeclared-poster': ({ symbol }) => ({
    en: [
      `the poster ${quote(symbol)} is not declared, so it shows a fresco`,
      `above the drawing, write \`${symbol} picture.jpg\` or \`${symbol} = fresco\``,
    ],
    fr: [
      `l’affiche ${quote(symbol)} n’est pas déclarée : elle montre une fresque`,
      `au-dessus du dessin, écrivez \`${symbol} image.jpg\` ou \`${symbol} = fresco\``,
    ],
  }),
  'unpaired-teleporter': ({ symbol, count }) => ({
    en: [
      `the teleporter ${quote(symbol)} is drawn ${count === 1 ? 'once' : `${spell(count).en} times`}, so it is floor`,
      'use each digit exactly twice',
    ],
    fr: [
      `le téléporteur ${quote(symbol)} est dessiné ${count === 1 ? 'une seule' : spell(count).fr} fois : il compte comme du sol`,
      'utilisez chaque chiffre exactement deux fois',
    ],
  }),
} satisfies Partial<Wordings>;
