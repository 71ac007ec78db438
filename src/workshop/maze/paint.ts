// Turns a stroke on the plan into changes to the text. Painting is only ever a text edit, which is
// why the two stay in step and share one undo history.
import type { ChangeSet, Text } from '@codemirror/state';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { wallSymbol } from '../../labyrinth/generator/print.ts';
import { Edit, keepReading, staysWithinWalls } from './edit.ts';
import { isMasonry, type Key, type Piece, symbolFor } from './pieces.ts';
import { Rows } from './rows.ts';
import { codeOf, cornerOf, type Survey, symbolsInUse } from './survey.ts';

export interface Stroke {
  readonly piece: Piece;
  /** In the plan's coordinates. Those beyond its edge make the drawing grow. */
  readonly cells: readonly Cell[];
}

export interface Painting {
  readonly changes: ChangeSet;
  /** The column and the row of the new drawing at which the old plan's first cell now lies. See `cornerOf`. */
  readonly corner: Cell;
}

/** A stroke puts down only one of these, where it ends. */
export const SINGLE_PIECES = new Set(['hunter', 'treasure', 'teleporter']);

const WALLS = new Set('+-|');
const CELL_AND_NEIGHBOURS = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]]; // prettier-ignore

const isSetInWall = (piece: Piece): boolean => piece !== 'wall' && isMasonry(piece);

/** An empty text, or a mere header, gets a line to draw on. */
function started(doc: Text): Edit {
  const ending = doc.sliceString(Math.max(0, doc.length - 2));
  const gap = doc.length === 0 ? 0 : 2 - (/\n*$/.exec(ending)?.[0].length ?? 0);
  return new Edit(doc, []).with({ from: doc.length, insert: '\n'.repeat(gap) }, [doc.lines + gap]);
}

/** Adds blank rows at the top and the bottom. */
function grown(edit: Edit, above: number, below: number): Edit {
  const { doc, rows } = edit;
  const [first, last] = [rows[0], rows[rows.length - 1]];
  const run = (from: number, length: number): number[] => Array.from({ length }, (_, at) => from + at);
  return edit.with(
    [
      { from: doc.line(first).from, insert: '\n'.repeat(above) },
      { from: doc.line(last).to, insert: '\n'.repeat(below) },
    ],
    [...run(first, above), ...rows.map((line) => line + above), ...run(last + above + 1, below)],
  );
}

/** Takes out the lines of the rows that have been wiped from the top and the bottom. */
function shrunk(edit: Edit): Edit {
  const { doc } = edit;
  const trimmed = edit.trimmed();
  const kept = new Set(trimmed.rows);
  const wiped = edit.rows
    .map((line) => doc.line(line))
    .filter(({ number, length }) => !length && !kept.has(number));
  return trimmed.with(wiped.map(({ from }) => ({ from, to: Math.min(from + 1, doc.length) })));
}

/**
 * Puts `symbol` on `cells`. A new wall is written `+`, `-` or `|` to suit its neighbours, and so is one
 * beside the stroke, unless the author has written it otherwise than the workshop would have.
 */
function putAndJoin(rows: Rows, cells: readonly Cell[], symbol: string, key: Key): void {
  function countWall(x: number, y: number): number {
    const there = rows.at({ x, y });
    return Number(WALLS.has(there) || isSetInWall(key.get(there) ?? 'floor'));
  }
  const suiting = ({ x, y }: Cell): string =>
    wallSymbol(countWall(x - 1, y) + countWall(x + 1, y), countWall(x, y - 1) + countWall(x, y + 1));
  const changed = WALLS.has(symbol) ? cells.filter((cell) => !WALLS.has(rows.at(cell))) : cells;
  const following = changed
    .flatMap(({ x, y }) => CELL_AND_NEIGHBOURS.map(([right, down]) => ({ x: x + right, y: y + down })))
    .filter((cell) => WALLS.has(rows.at(cell)) && rows.at(cell) === suiting(cell));
  for (const cell of changed) rows.put(cell, symbol);
  for (const cell of [...changed, ...following]) if (WALLS.has(rows.at(cell))) rows.put(cell, suiting(cell));
}

/** The digit that awaits its twin, or else an unused one. */
function teleporterDigit(rows: Rows, key: Key): string | undefined {
  const digits = [...key.keys()].filter((symbol) => key.get(symbol) === 'teleporter');
  const uses = digits.map((digit) => rows.find(digit).length);
  return digits[uses.includes(1) ? uses.indexOf(1) : uses.indexOf(0)];
}

/** `survey` must be that of `doc`, and paintable. Gives nothing where no symbol is left for the piece. */
export function paint(doc: Text, survey: Survey, { piece, cells }: Stroke): Painting | undefined {
  const { key, width } = survey;
  const isBlank = survey.rows.length === 0;
  const start = isBlank ? started(doc) : new Edit(doc, survey.rows);
  const indent = /^\s*\t/.exec(start.doc.line(start.rows[0]).text)?.[0] ?? '';
  const old = cornerOf(survey);
  if (piece === 'floor' && isBlank) return { changes: new Edit(doc, []).changes, corner: old };

  // The eraser never makes the drawing grow.
  const reach = piece === 'floor' ? [] : cells;
  const most = (measure: (cell: Cell) => number): number =>
    reach.reduce((found, cell) => Math.max(found, measure(cell)), isBlank ? -Infinity : 0);
  const [left, above] = [most(({ x }) => indent.length - old.x - x), most(({ y }) => -old.y - y)];
  const corner = { x: old.x + left, y: old.y + above };
  const below = most(({ y }) => corner.y + y + 1 - start.rows.length - (isBlank ? 0 : above));
  const widened = grown(start, isBlank ? 0 : above, below);
  const place = ({ x, y }: Cell): Cell => ({ x: corner.x + x, y: corner.y + y });

  const rows = new Rows(widened, survey, indent);
  rows.shift(left);
  const written = piece === 'wall' ? { symbol: '+' } : symbolFor(piece, key, () => symbolsInUse(doc, survey));
  const symbol = piece === 'teleporter' ? teleporterDigit(rows, key) : written?.symbol;
  if (!written || !symbol) return undefined;

  if (piece === 'hunter' || piece === 'treasure') {
    const code = codeOf(piece);
    for (let at = survey.cells.indexOf(code); at >= 0; at = survey.cells.indexOf(code, at + 1))
      rows.put(place({ x: at % width, y: Math.floor(at / width) }), ' ');
  }
  if (isSetInWall(piece)) for (const cell of cells) rows.put(place(cell), symbol);
  else putAndJoin(rows, cells.map(place), symbol, key);

  const painted = widened.with(rows.changes(), widened.rows);
  const wipedAbove = Math.max(0, painted.rows.indexOf(painted.trimmed().rows[0]));
  const edit = shrunk(painted).declaring(written.declaration);
  const { changes } = survey.hasHunter && staysWithinWalls(doc, edit) ? edit : keepReading(edit);
  return { changes, corner: { x: corner.x, y: corner.y - wipedAbove } };
}
