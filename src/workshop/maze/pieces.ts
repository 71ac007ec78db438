// Everything that a cell can hold, each named by the phrase that would declare it in a header, and
// the symbols with which the workshop writes them.
import type { Cell, FloorPlan } from '../../../maze-compiler/maze.ts';
import type { Mark } from '../../../maze-compiler/pieces.ts';
import { writeImageLine } from '../../../maze-compiler/text/image-line.ts';
import { BUILT_IN, BY_PHRASE, FLOOR, type Legend, WALL } from '../../../maze-compiler/text/legend.ts';
import {
  markOf,
  type Meaning,
  phraseOf,
  PIECE_NAMES,
  rowOf,
  thingsOf,
} from '../../../maze-compiler/things.ts';

/** Such as `wall`, `hound` or `key red`. A poster with an image is named by that image. */
export type Piece = string;

/** From a symbol to the piece that it stands for. */
export type Key = ReadonlyMap<string, Piece>;

const MEANING_OF = new Map<Piece, Meaning>([
  ['outside', FLOOR],
  ['wall', WALL],
  ['mended', FLOOR],
  ['sealed', FLOOR],
  ...BY_PHRASE,
]);

/**
 * A survey stores each cell as a place in this list. `mended` is wall that the compiler has added, and
 * `sealed` is floor that the hunter cannot reach.
 */
export const CONTENTS: readonly Piece[] = [...MEANING_OF.keys()];

export const meaningOf = (piece: Piece): Meaning => MEANING_OF.get(piece) ?? { type: 'poster' };
export const markFor = (piece: Piece): Mark => markOf(meaningOf(piece).type, meaningOf(piece));
/** Whether a piece is wall, or is set in one. */
export const isMasonry = (piece: Piece): boolean => rowOf(meaningOf(piece).type).ground !== 'floor';

function pieceOf(type: Meaning['type'], details: object): Piece {
  return (type === 'poster' && (details as { image?: string }).image) || phraseOf(type, details);
}

/** The symbols that need no declaration, and those that a header declares. */
export function keyOf(legend: Legend = new Map()): Key {
  const key = new Map(Object.entries({ ' ': 'floor', '*': 'cracked', '=': 'cracked' }));
  for (const [symbol, meaning] of [...BUILT_IN, ...legend]) key.set(symbol, pieceOf(meaning.type, meaning));
  return key;
}

const SPARE_SYMBOLS = 'BEFIJOPQUVYZ%&@^~<>;()[]ΓΔΘΛΞΠΣΦΨΩБГДЖЗИЛПФЦЧШЩЭЮЯÀÂÆÇÈÉÊËÎÏÔŒÙÛÜ';
const POSTER_SYMBOLS = 'abdefijklmnpqrsuvwyzαβγδεζηθλμξπστφψω';

/** The first word of a piece's name, which it shares with its variants. */
export function familyOf(piece: Piece): string {
  return MEANING_OF.has(piece) ? piece.split(' ')[0] : 'fresco';
}

/** The symbol for a piece, and the header line to add if it is new. Nothing, if all symbols are taken. */
export function symbolFor(
  piece: Piece,
  key: Key,
  findUsed = (): ReadonlySet<string> => new Set(),
): { symbol: string; declaration?: string } | undefined {
  for (const [symbol, meaning] of key) if (meaning === piece) return { symbol };
  const choices =
    familyOf(piece) === 'fresco' ? POSTER_SYMBOLS : (markFor(piece).letter ?? '') + SPARE_SYMBOLS;
  const used = findUsed();
  const symbol = Array.from(choices).find((choice) => !key.has(choice) && !used.has(choice));
  if (symbol === undefined) return undefined;
  return {
    symbol,
    declaration: MEANING_OF.has(piece) ? `${symbol} = ${piece}` : writeImageLine(symbol, piece),
  };
}

/** Calls `visit` on all that a plan holds besides its walls. */
export function forEachThing(plan: FloorPlan, visit: (cell: Cell, piece: Piece) => void): void {
  for (const name of PIECE_NAMES)
    for (const thing of thingsOf(plan, name)) visit(thing, pieceOf(name, thing));
}

/** Whether a cell is wall with nothing but wall around it, so that no player can ever see it. */
export function isBuried({ rows }: FloorPlan, x: number, y: number): boolean {
  for (let row = Math.max(0, y - 1); row <= y + 1 && row < rows.length; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      const symbol = rows[row][column];
      if (symbol !== undefined && symbol !== '#' && symbol !== '+') return false;
    }
  }
  return true;
}
