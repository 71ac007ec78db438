// Everything that a cell can hold, each named by the phrase that would declare it in a header, and
// the symbols with which the workshop writes them.
import type { Cell, Plan } from '../../../maze-compiler/maze.ts';
import { writeImageLine } from '../../../maze-compiler/text/image-line.ts';
import { type Legend, PHRASES } from '../../../maze-compiler/text/legend.ts';

/** Such as `wall`, `hound` or `key red`. A poster with an image is named by that image. */
export type Piece = string;

/** From a symbol to the piece that it stands for. */
export type Key = ReadonlyMap<string, Piece>;

/** The symbols that need no declaration. */
export const STANDARD_KEY: Key = new Map([
  [' ', 'floor'],
  ['*', 'cracked'],
  ['=', 'cracked'],
  ['C', 'hunter'],
  ['T', 'treasure'],
  ['G', 'sentinel'],
  ['X', 'crate'],
  ['x', 'crate'],
  ['H', 'medkit'],
  ['M', 'mark'],
  ...Array.from('1234567890', (digit) => [digit, 'teleporter'] as const),
]);

const PHRASE_OF = new Map([...PHRASES].map(([phrase, meaning]) => [meaning, phrase]));

/** The standard symbols, and those that a header declares. */
export function keyOf(legend: Legend = new Map()): Key {
  const key = new Map(STANDARD_KEY);
  for (const [symbol, meaning] of legend) {
    if (meaning.type === 'poster') key.set(symbol, meaning.image ?? 'fresco');
    else key.set(symbol, PHRASE_OF.get(meaning) ?? meaning.type);
  }
  return key;
}

/**
 * A survey stores each cell as a place in this list. `mended` is wall that the compiler has added, and
 * `sealed` is floor that the hunter cannot reach.
 */
export const PIECES: readonly Piece[] = [
  ...new Set(['outside', 'wall', 'mended', 'sealed', ...STANDARD_KEY.values(), ...PHRASES.keys()]),
];

const FAVOURITE_SYMBOLS: Readonly<Record<string, string>> = {
  hound: 'N',
  marksman: 'R',
  warden: 'W',
  scattergun: 'S',
  lance: 'L',
  torch: '!',
  secret: '$',
  key: 'K',
  door: 'D',
  cabinet: 'A',
  hint: '?',
};
const SPARE_SYMBOLS = 'BEFIJOPQUVYZ%&@^~<>;()[]ΓΔΘΛΞΠΣΦΨΩБГДЖЗИЛПФЦЧШЩЭЮЯÀÂÆÇÈÉÊËÎÏÔŒÙÛÜ';
const POSTER_SYMBOLS = 'abdefijklmnpqrsuvwyzαβγδεζηθλμξπστφψω';

/** The first word of a piece's name, which it shares with its variants. */
export function familyOf(piece: Piece): string {
  return PIECES.includes(piece) ? piece.split(' ')[0] : 'fresco';
}

/** The symbol for a piece, and the header line to add if it is new. Nothing, if all symbols are taken. */
export function symbolFor(
  piece: Piece,
  key: Key,
  findUsed = (): ReadonlySet<string> => new Set(),
): { symbol: string; declaration?: string } | undefined {
  for (const [symbol, meaning] of key) if (meaning === piece) return { symbol };
  const family = familyOf(piece);
  const choices = family === 'fresco' ? POSTER_SYMBOLS : (FAVOURITE_SYMBOLS[family] ?? '') + SPARE_SYMBOLS;
  const used = findUsed();
  const symbol = Array.from(choices).find((choice) => !key.has(choice) && !used.has(choice));
  if (symbol === undefined) return undefined;
  return {
    symbol,
    declaration: PIECES.includes(piece) ? `${symbol} = ${piece}` : writeImageLine(symbol, piece),
  };
}

/** Calls `visit` on all that a plan holds besides its walls and its teleporters. */
export function forEachThing(plan: Plan, visit: (cell: Cell, piece: Piece) => void): void {
  for (const cell of plan.crates) visit(cell, 'crate');
  for (const cell of plan.posters) visit(cell, cell.image ?? 'fresco');
  for (const cell of plan.marks) visit(cell, 'mark');
  for (const cell of plan.medkits) visit(cell, 'medkit');
  for (const cell of plan.torches) visit(cell, 'torch');
  for (const cell of plan.secrets) visit(cell, 'secret');
  for (const cell of plan.hints) visit(cell, `hint ${cell.hint}`);
  for (const cell of plan.doors) visit(cell, `door ${cell.lock}`);
  for (const cell of plan.keys) visit(cell, `key ${cell.lock}`);
  for (const cell of plan.weapons) visit(cell, cell.weapon);
  for (const cell of plan.guardians) visit(cell, cell.kind);
  for (const cell of plan.cabinets) {
    const opening = `cabinet ${cell.game} opens ${cell.prize}`;
    visit(cell, PHRASES.has(opening) ? opening : `cabinet ${cell.game} gives ${cell.prize}`);
  }
  if (plan.hunter) visit(plan.hunter, 'hunter');
  if (plan.treasure) visit(plan.treasure, 'treasure');
}

/** Whether a cell is wall with nothing but wall around it, so that no player can ever see it. */
export function isBuried({ rows }: Plan, x: number, y: number): boolean {
  for (let row = Math.max(0, y - 1); row <= y + 1 && row < rows.length; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      const symbol = rows[row][column];
      if (symbol !== undefined && symbol !== '#' && symbol !== '+') return false;
    }
  }
  return true;
}
