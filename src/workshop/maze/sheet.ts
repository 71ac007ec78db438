// A drawing while the plan changes it, in the plan's coordinates. What is done to it comes out as one edit of
// the text, which is why the two stay in step and share one undo history.
import type { ChangeSet, ChangeSpec, Text } from '@codemirror/state';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { wallSymbol } from '../../labyrinth/generator/print.ts';
import { Edit, keepReading, staysWithinWalls } from './edit.ts';
import { isSetInWall, type Piece, symbolFor } from './pieces.ts';
import { Rows } from './rows.ts';
import { cornerOf, type Survey, symbolsInUse } from './survey.ts';

export interface Painting {
  readonly changes: ChangeSet;
  /** The column and the row of the new drawing at which the old plan's first cell now lies. See `cornerOf`. */
  readonly corner: Cell;
}

export const isWall = (symbol: string): boolean => symbol === '-' || symbol === '|' || symbol === '+';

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

export class Sheet {
  private readonly doc: Text;
  private readonly survey: Survey;
  private readonly key = new Map<string, Piece>();
  private readonly declarations: string[] = [];
  /** The text with room for all that will be drawn, and where the plan's first cell lies in it. */
  private readonly widened: Edit;
  private readonly corner: Cell;
  private readonly rows: Rows;
  /** By row and column of the text: the walls that `finish` will write `+`, `-` or `|` to suit their neighbours. */
  private readonly joining: boolean[][];
  /** The symbols of the pieces that are set in a wall. */
  private readonly inWalls = new Set<string>();

  /** `survey` must be that of `doc`, and paintable. The drawing grows to hold the cells of `reach`. */
  constructor(doc: Text, survey: Survey, reach: readonly Cell[] = []) {
    const isBlank = survey.rows.length === 0;
    const start = isBlank ? started(doc) : new Edit(doc, survey.rows);
    const indent = /^\s*\t/.exec(start.doc.line(start.rows[0]).text)?.[0] ?? '';
    const old = cornerOf(survey);
    let [left, above, below] = isBlank ? [-Infinity, -Infinity, -Infinity] : [0, 0, 0];
    for (const { x, y } of reach) {
      left = Math.max(left, indent.length - old.x - x);
      above = Math.max(above, -old.y - y);
      below = Math.max(below, old.y + y + 1 - start.rows.length);
    }
    this.doc = doc;
    this.survey = survey;
    for (const [symbol, piece] of survey.key) this.learn(symbol, piece);
    this.corner = { x: old.x + left, y: old.y + above };
    this.widened = isBlank ? grown(start, 0, above + below) : grown(start, above, below);
    this.rows = new Rows(this.widened, survey, indent);
    this.rows.shift(left);
    this.joining = this.widened.rows.map(() => []);
  }

  at({ x, y }: Cell): string {
    return this.rows.at(this.corner.x + x, this.corner.y + y);
  }

  /** A wall that `joins` is written to suit its neighbours, once they are all drawn. */
  put({ x, y }: Cell, symbol: string, joins = false): void {
    const [column, row] = [this.corner.x + x, this.corner.y + y];
    this.rows.put(column, row, symbol);
    if (joins || this.joining[row]?.[column]) this.joining[row][column] = joins;
  }

  /** How often a symbol is drawn. */
  count(symbol: string): number {
    return this.rows.count(symbol);
  }

  /** The symbol for a piece, which is declared if it is new. Nothing, if all are taken. */
  symbolOf(piece: Piece): string | undefined {
    const { symbol, declaration } =
      symbolFor(piece, this.key, () => symbolsInUse(this.doc, this.survey)) ?? {};
    if (symbol && declaration) {
      this.learn(symbol, piece);
      this.declarations.push(declaration);
    }
    return symbol;
  }

  /** The teleporters' symbols that are drawn so many times. */
  digitsDrawn(times: number): string[] {
    return [...this.key.keys()].filter(
      (each) => this.key.get(each) === 'teleporter' && this.count(each) === times,
    );
  }

  /** Whether a cell is wall, and written as the workshop would write it. */
  joins({ x, y }: Cell): boolean {
    return this.isSuited(this.corner.x + x, this.corner.y + y);
  }

  /** Call it before these cells change. The walls beside them will follow, but for those that the author wrote otherwise. */
  rejoinAround(cells: readonly Cell[]): void {
    const rejoin = (column: number, row: number): void => {
      if (this.isSuited(column, row)) this.joining[row][column] = true;
    };
    for (const { x, y } of cells) {
      const [column, row] = [this.corner.x + x, this.corner.y + y];
      rejoin(column - 1, row);
      rejoin(column + 1, row);
      rejoin(column, row - 1);
      rejoin(column, row + 1);
    }
  }

  /** `inHeader` is another change, above the drawing. */
  finish(inHeader: ChangeSpec = []): Painting {
    const { doc, survey, widened, corner } = this;
    this.joining.forEach((columns, row) =>
      columns.forEach((joins, column) => joins && this.rows.put(column, row, this.suiting(column, row))),
    );
    const painted = widened.with(this.rows.changes(), widened.rows);
    const wipedAbove = Math.max(0, painted.rows.indexOf(painted.trimmed().rows[0]));
    const edit = this.declarations.reduce(
      (last, line) => last.declaring(line),
      shrunk(painted).with(inHeader),
    );
    const { changes } = survey.hasHunter && staysWithinWalls(doc, edit) ? edit : keepReading(edit);
    return { changes, corner: { x: corner.x, y: corner.y - wipedAbove } };
  }

  private isSuited(column: number, row: number): boolean {
    const symbol = this.rows.at(column, row);
    return isWall(symbol) && symbol === this.suiting(column, row);
  }

  private suiting(column: number, row: number): string {
    return wallSymbol(
      this.countWall(column - 1, row) + this.countWall(column + 1, row),
      this.countWall(column, row - 1) + this.countWall(column, row + 1),
    );
  }

  private countWall(column: number, row: number): number {
    const symbol = this.rows.at(column, row);
    return Number(symbol !== ' ' && (isWall(symbol) || this.inWalls.has(symbol)));
  }

  private learn(symbol: string, piece: Piece): void {
    this.key.set(symbol, piece);
    if (isSetInWall(piece)) this.inWalls.add(symbol);
  }
}
