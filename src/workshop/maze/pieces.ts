// Everything that a cell can hold, each named by the phrase that would declare it in a header, and
// the symbols with which the workshop writes them.
import type { Cell, FloorPlan } from '../../../maze-compiler/maze.ts';
import type { Mark } from '../../../maze-compiler/pieces.ts';
import { writeImageLine } from '../../../maze-compiler/text/image-line.ts';
import { BUILT_IN, BY_PHRASE, FLOOR, type Legend, WALL } from '../../../maze-compiler/text/legend.ts';
import { readPhrase } from '../../../maze-compiler/text/phrase.ts';
import {
  clausesOf,
  markOf,
  type Meaning,
  phraseOf,
  PIECE_NAMES,
  rowOf,
  thingsOf,
} from '../../../maze-compiler/things.ts';

/** Such as `wall`, `key red` or `hound asleep`. A poster with an image is named by that image. */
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
 * A survey stores each cell as a place in this list, which leaves out clauses. `mended` is wall that the compiler has added, and
 * `sealed` is floor that the hunter cannot reach.
 */
export const CONTENTS: readonly Piece[] = [...MEANING_OF.keys()];

const POSTER: Meaning = { type: 'poster' };

/** Nothing, where the compiler would refuse the phrase. */
export function meaningIn(phrase: string): Meaning | undefined {
  const reading = readPhrase(phrase);
  return reading && !('fault' in reading) ? reading : undefined;
}

/** A phrase as the workshop writes it. Nothing, where it means nothing. */
export function tidied(phrase: string): Piece | undefined {
  const meaning = meaningIn(phrase);
  return meaning && phraseOf(meaning.type, meaning);
}

export function meaningOf(piece: Piece): Meaning {
  return MEANING_OF.get(piece) ?? ((tidied(piece) === piece && meaningIn(piece)) || POSTER);
}

/** The piece without its clauses or its image, as `CONTENTS` has it. */
export function plainly(piece: Piece): Piece {
  if (MEANING_OF.has(piece)) return piece;
  const meaning = meaningOf(piece);
  const unsaid = clausesOf(meaning.type).map(([field]) => [field, undefined]);
  return phraseOf(meaning.type, { ...meaning, ...Object.fromEntries(unsaid) });
}

export const markFor = (piece: Piece): Mark => markOf(meaningOf(piece).type, meaningOf(piece));
/** Whether a piece is wall, or is set in one. */
export const isMasonry = (piece: Piece): boolean => rowOf(meaningOf(piece).type).ground !== 'floor';
export const isSetInWall = (piece: Piece): boolean => piece !== 'wall' && isMasonry(piece);

function pieceOf(type: Meaning['type'], details: object): Piece {
  return (type === 'poster' && (details as { image?: string }).image) || phraseOf(type, details);
}

/** The symbols that need no declaration, and those that a header declares. */
export function keyOf(legend: Legend = new Map()): Key {
  const key = new Map(Object.entries({ ' ': 'floor', '*': 'cracked', '=': 'cracked' }));
  for (const [symbol, meaning] of [...BUILT_IN, ...legend]) key.set(symbol, pieceOf(meaning.type, meaning));
  return key;
}

const SPARE_SYMBOLS = 'IJPZ<>()[]FBEOQUVY%&@^~;ΓΔΘΛΞΠΣΦΨΩБГДЖЗИЛПФЦЧШЩЭЮЯÀÂÆÇÈÉÊËÎÏÔŒÙÛÜ';
const POSTER_SYMBOLS = 'abdefijklmnpqrsuvwyzαβγδεζηθλμξπστφψω';

/** What a piece shares a place in the palette with. Each kind of guardian and each weapon has its own. */
export function familyOf(piece: Piece): string {
  const { type } = meaningOf(piece);
  return type === 'poster' ? 'fresco' : rowOf(type).variants ? plainly(piece) : type;
}

/** What a brush starts with, until its author types something else. */
export const SAMPLES = { amount: 50, text: '…' };

/** The piece as it is, if it can go without a clause, and with each choice of each. */
function withEachClause(piece: Piece): Piece[] {
  const meaning = meaningOf(piece);
  const clauses = clausesOf(meaning.type);
  const required = clauses.filter(([, { isRequired }]) => isRequired);
  const ordered = (required.length > 0 ? required : clauses).flatMap(([field, { takes }]) => {
    const values = typeof takes === 'object' ? takes : [takes ? SAMPLES[takes] : true];
    return values.map((value) => phraseOf(meaning.type, { ...meaning, [field]: value }));
  });
  return required.length > 0 ? ordered : [piece, ...ordered];
}

/** All that can be painted with nothing typed and nothing declared. */
export const BRUSHES: readonly Piece[] = BY_PHRASE.flatMap(([piece]) => withEachClause(piece));

export function variantsOf(family: string, declared: readonly Piece[] = []): Piece[] {
  return [...new Set([...BRUSHES, ...declared])].filter((piece) => familyOf(piece) === family);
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
    declaration: meaningOf(piece) !== POSTER ? `${symbol} = ${piece}` : writeImageLine(symbol, piece),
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
