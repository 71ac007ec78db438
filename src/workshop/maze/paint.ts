// Turns a stroke on the plan into changes to the text. Painting is only ever a text edit, which is
// why the two stay in step and share one undo history.
import type { ChangeSpec, Text } from '@codemirror/state';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { wallSymbol } from '../../labyrinth/generator/sketch.ts';
import { familyOf, type Piece, symbolFor } from './pieces.ts';
import { drawingSpan, type Survey } from './survey.ts';

export interface Stroke {
  readonly piece: Piece;
  /** In the plan's coordinates. Those beyond its edge make the drawing grow. */
  readonly cells: readonly Cell[];
}

/** A stroke puts down only one of these, where it ends. */
export const SINGLE_PIECES = new Set(['hunter', 'treasure', 'teleporter']);

const WALLS = new Set('+-|');
const SET_IN_WALLS = new Set(['cracked', 'door', 'cabinet', 'fresco']);
const WALL_AND_NEIGHBOURS = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]]; // prettier-ignore

/** The rows of the drawing while they are edited. Row 0 is its first line, and column 0 the margin. */
class Rows {
  readonly edited = new Map<number, string>();
  private readonly doc: Text;
  private readonly lines: readonly number[];

  constructor(doc: Text, lines: readonly number[]) {
    this.doc = doc;
    this.lines = lines;
  }

  get(row: number): string {
    return this.edited.get(row) ?? (row in this.lines ? this.doc.line(this.lines[row]).text : '');
  }

  at(column: number, row: number): string {
    return this.get(row)[column] ?? ' ';
  }

  put(column: number, row: number, symbol: string): void {
    const text = this.get(row).padEnd(column);
    this.edited.set(row, (text.slice(0, column) + symbol + text.slice(column + 1)).trimEnd());
  }

  indent(columns: number): void {
    for (const row of this.lines.keys()) this.edited.set(row, ' '.repeat(columns) + this.get(row));
  }

  /** Every place of a symbol, comments aside. */
  find(symbol: string): Cell[] {
    return this.lines.flatMap((_, y) =>
      Array.from(this.get(y).split('#', 1)[0].matchAll(new RegExp(symbol, 'g')), ({ index }) => ({
        x: index,
        y,
      })),
    );
  }

  changes(): ChangeSpec[] {
    const { doc, lines } = this;
    const rows = [...this.edited.keys()].sort((a, b) => a - b);
    return rows.flatMap((row): ChangeSpec => {
      const text = this.get(row);
      if (row in lines) return difference(doc.line(lines[row]), text);
      if (text === '') return [];
      if (lines.length === 0) return { from: doc.length, insert: `\n${text}` };
      if (row < 0) return { from: doc.line(lines[0]).from, insert: `${text}\n` };
      return { from: doc.line(lines[lines.length - 1]).to, insert: `\n${text}` };
    });
  }
}

/** The smallest change that turns a line into `text`, which leaves a cursor elsewhere on it in place. */
function difference(line: { from: number; to: number; text: string }, text: string): ChangeSpec {
  if (text === line.text) return [];
  const shorter = Math.min(text.length, line.text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === line.text[head]) head++;
  while (tail < shorter - head && text.at(-1 - tail) === line.text.at(-1 - tail)) tail++;
  return { from: line.from + head, to: line.to - tail, insert: text.slice(head, text.length - tail) };
}

/** Rewrites the walls on and beside `cells` as `+`, `-` or `|`, to suit their new neighbours. */
function joinWalls(rows: Rows, cells: readonly Cell[], { key }: Survey): void {
  function countWall(x: number, y: number): number {
    const symbol = rows.at(x, y);
    return Number(WALLS.has(symbol) || SET_IN_WALLS.has(familyOf(key.get(symbol) ?? 'floor')));
  }
  for (const cell of cells) {
    for (const [right, down] of WALL_AND_NEIGHBOURS) {
      const [x, y] = [cell.x + right, cell.y + down];
      if (!WALLS.has(rows.at(x, y))) continue;
      const beside = countWall(x - 1, y) + countWall(x + 1, y);
      rows.put(x, y, wallSymbol(beside, countWall(x, y - 1) + countWall(x, y + 1)));
    }
  }
}

/** The digit that awaits its twin, or else an unused one. */
function teleporterDigit(rows: Rows): string | undefined {
  const digits = Array.from('1234567890');
  const uses = digits.map((digit) => rows.find(digit).length);
  return digits[uses.includes(1) ? uses.indexOf(1) : uses.indexOf(0)];
}

/** Adds a line at the end of the header, above the blank lines that part it from the drawing. */
export function declare(doc: Text, survey: Survey, declaration: string): ChangeSpec {
  let line = Math.min(drawingSpan(survey).first - 1, doc.lines);
  while (line > 0 && /^\s*(```.*)?$/.test(doc.line(line).text)) line--;
  if (line === 0) return { from: 0, insert: `${declaration}\n${doc.line(1).length > 0 ? '\n' : ''}` };
  return { from: doc.line(line).to, insert: `\n${declaration}` };
}

/** `survey` must be that of `doc`. Gives nothing where no symbol is left for the piece. */
export function paint(doc: Text, survey: Survey, { piece, cells }: Stroke): ChangeSpec[] | undefined {
  const { lines, columns } = survey.layout;
  const rows = new Rows(doc, lines.filter(Boolean));
  const written = piece === 'wall' ? { symbol: '+' } : symbolFor(piece, survey.key);
  const symbol = piece === 'teleporter' ? teleporterDigit(rows) : written?.symbol;
  if (!written || !symbol) return undefined;

  // A 0 in the layout is wall that the compiler added around the drawing.
  const top = lines[0] === 0 ? 1 : 0;
  const margin = (columns[0] === 0 ? columns[1] - 1 : (columns[0] ?? 1)) - 1;
  const overhang = cells.reduce((most, { x }) => Math.max(most, -x - margin), 0);
  if (overhang > 0 && piece !== 'floor') rows.indent(overhang);
  const shift = margin + (piece === 'floor' ? 0 : overhang);
  const places = cells.map(({ x, y }) => ({ x: x + shift, y: y - top })).filter(({ x }) => x >= 0);

  if (piece === 'hunter' || piece === 'treasure')
    for (const { x, y } of rows.find(symbol)) rows.put(x, y, ' ');
  for (const { x, y } of places) rows.put(x, y, symbol);
  if (!SET_IN_WALLS.has(familyOf(piece))) joinWalls(rows, places, survey);
  return [...(written.declaration ? [declare(doc, survey, written.declaration)] : []), ...rows.changes()];
}
