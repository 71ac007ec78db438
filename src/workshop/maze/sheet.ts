// A drawing while the plan changes it, in the plan's coordinates. What is done to it comes out as one edit of
// the text, which is why the two stay in step and share one undo history.
import type { ChangeSet, ChangeSpec, Text } from '@codemirror/state';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { wallSymbol } from '../../labyrinth/generator/print.ts';
import { NEIGHBOURS } from './area.ts';
import { Edit, keepReading, staysWithinWalls } from './edit.ts';
import { isSetInWall, type Piece, symbolFor } from './pieces.ts';
import { Rows } from './rows.ts';
import { cornerOf, type Survey, symbolsInUse } from './survey.ts';

export interface Painting {
  readonly changes: ChangeSet;
  /** The column and the row of the new drawing at which the old plan's first cell now lies. See `cornerOf`. */
  readonly corner: Cell;
}

export interface Dab extends Cell {
  readonly symbol: string;
  /** If it is wall, it is written `+`, `-` or `|` to suit its neighbours. */
  readonly follows: boolean;
}

export const WALLS = new Set('+-|');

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
  private readonly key: Map<string, Piece>;
  private readonly declarations: string[] = [];
  /** The text with room for all that will be drawn, and where the plan's first cell lies in it. */
  private readonly widened: Edit;
  private readonly corner: Cell;
  private readonly rows: Rows;

  /** `survey` must be that of `doc`, and paintable. The drawing grows to hold the cells of `reach`. */
  constructor(doc: Text, survey: Survey, reach: readonly Cell[] = []) {
    const isBlank = survey.rows.length === 0;
    const start = isBlank ? started(doc) : new Edit(doc, survey.rows);
    const indent = /^\s*\t/.exec(start.doc.line(start.rows[0]).text)?.[0] ?? '';
    const old = cornerOf(survey);
    const most = (measure: (cell: Cell) => number): number =>
      reach.reduce((found, cell) => Math.max(found, measure(cell)), isBlank ? -Infinity : 0);
    const [left, above] = [most(({ x }) => indent.length - old.x - x), most(({ y }) => -old.y - y)];
    const below = most(({ y }) => old.y + y + 1 - start.rows.length + (isBlank ? above : 0));
    this.doc = doc;
    this.survey = survey;
    this.key = new Map(survey.key);
    this.corner = { x: old.x + left, y: old.y + above };
    this.widened = grown(start, isBlank ? 0 : above, below);
    this.rows = new Rows(this.widened, survey, indent);
    this.rows.shift(left);
  }

  at({ x, y }: Cell): string {
    return this.rows.at({ x: this.corner.x + x, y: this.corner.y + y });
  }

  put({ x, y }: Cell, symbol: string): void {
    this.rows.put({ x: this.corner.x + x, y: this.corner.y + y }, symbol);
  }

  /** How often a symbol is drawn. */
  count(symbol: string): number {
    return this.rows.find(symbol).length;
  }

  /** The symbol for a piece, which is declared if it is new. Nothing, if all are taken. */
  symbolOf(piece: Piece): string | undefined {
    const { symbol, declaration } =
      symbolFor(piece, this.key, () => symbolsInUse(this.doc, this.survey)) ?? {};
    if (symbol && declaration) {
      this.key.set(symbol, piece);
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
  follows(cell: Cell): boolean {
    return WALLS.has(this.at(cell)) && this.at(cell) === this.suiting(cell);
  }

  /** A wall beside the dabs changes to suit them, unless the author has written it otherwise than the workshop would. */
  putAndJoin(dabs: readonly Dab[]): void {
    const nameOf = ({ x, y }: Cell): number => y * 2 ** 20 + x;
    const following = new Map<number, Cell>();
    for (const { x, y } of dabs) {
      for (const [right, down] of NEIGHBOURS) {
        const beside = { x: x + right, y: y + down };
        if (this.follows(beside)) following.set(nameOf(beside), beside);
      }
    }
    for (const dab of dabs) {
      this.put(dab, dab.symbol);
      if (dab.follows && WALLS.has(dab.symbol)) following.set(nameOf(dab), dab);
      else following.delete(nameOf(dab));
    }
    for (const cell of following.values()) this.put(cell, this.suiting(cell));
  }

  /** `inHeader` is another change, above the drawing. */
  finish(inHeader: ChangeSpec = []): Painting {
    const { doc, survey, widened, corner } = this;
    const painted = widened.with(this.rows.changes(), widened.rows);
    const wipedAbove = Math.max(0, painted.rows.indexOf(painted.trimmed().rows[0]));
    const edit = this.declarations.reduce(
      (last, line) => last.declaring(line),
      shrunk(painted).with(inHeader),
    );
    const { changes } = survey.hasHunter && staysWithinWalls(doc, edit) ? edit : keepReading(edit);
    return { changes, corner: { x: corner.x, y: corner.y - wipedAbove } };
  }

  private suiting({ x, y }: Cell): string {
    const countWall = (right: number, down: number): number => {
      const there = this.at({ x: x + right, y: y + down });
      return Number(WALLS.has(there) || (there !== ' ' && isSetInWall(this.key.get(there) ?? 'floor')));
    };
    return wallSymbol(countWall(-1, 0) + countWall(1, 0), countWall(0, -1) + countWall(0, 1));
  }
}
