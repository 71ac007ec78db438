// Rows of a drawing, in which one character is one cell, and which remember where each cell was typed.
import type { Span, Report } from '../diagnostic.ts';
import type { Line } from './lines.ts';
import { narrow } from './symbols.ts';

export interface Row extends Line {
  /** The file's column for the first character. */
  readonly column: number;
  /** Its column for every character, where they do not simply follow one another. */
  readonly columns?: ArrayLike<number>;
}

/** Past the row's end, the columns go on one by one. */
export function columnIn({ column, columns }: Row, x: number): number {
  if (!columns?.length) return column + x;
  return x < columns.length ? columns[x] : columns[columns.length - 1] + x - columns.length + 1;
}

export const startOf = ({ line, column }: Row): Span => ({ line, column });
export const placeIn = (row: Row, x: number): Span => ({ line: row.line, column: columnIn(row, x) });

export function holds(rows: readonly Row[], sought: RegExp | string): boolean {
  return rows.some(({ text }) => (typeof sought === 'string' ? text.includes(sought) : sought.test(text)));
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((widest, { text }) => Math.max(widest, text.length), 0);
}

/** How often each symbol is drawn, in the order in which they first are. */
export type Census = ReadonlyMap<string, number>;

/** By character code. It is shared, and all zeros between calls. */
const countByCode = new Uint32Array(1 << 16);

export function countSymbols(texts: readonly { readonly text: string }[]): Census {
  const codes: number[] = [];
  for (const { text } of texts) {
    for (let x = 0; x < text.length; x++) {
      if (countByCode[text.charCodeAt(x)]++ === 0) codes.push(text.charCodeAt(x));
    }
  }
  const census = new Map(codes.map((code) => [String.fromCharCode(code), countByCode[code]]));
  for (const code of codes) countByCode[code] = 0;
  return census;
}

export function commonestFirst(census: Census): string[] {
  return [...census].sort((a, b) => b[1] - a[1]).map(([symbol]) => symbol);
}

export function unindent(rows: readonly Row[]): Row[] {
  const drawn = rows.filter(({ text }) => text !== '');
  const first = drawn[0]?.text ?? '';
  let shared = Math.max(0, first.search(/\S/));
  for (const { text } of drawn) {
    let same = 0;
    while (same < shared && text[same] === first[same]) same++;
    shared = same;
  }
  return rows.map((row) => ({ ...row, text: row.text.slice(shared), column: row.column + shared }));
}

/** Characters that many fonts show two columns wide: shapes, East Asian scripts, and emoji. */
const WIDE = /[\u25A0-\u27BF\u2B00-\u2BFF\u2E80-\uA4CF\uAC00-\uD7A3\uF000-\uFAFF\uFF01-\uFF60]/;

function rowsOfOneLength(lengths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  return Math.max(...counts.values());
}

/** Gives each wide character two cells, if its author lined the rows up by eye. */
export function lineUp(rows: readonly Row[]): readonly Row[] {
  if (!holds(rows, WIDE)) return rows;
  const narrowed = (row: Row): Row => ({ ...row, text: narrow(row.text) });
  const asTyped = rowsOfOneLength(rows.map(({ text }) => text.length));
  const everyWide = new RegExp(WIDE, 'g');
  const asShown = ({ text }: Row): number => 2 * text.length - text.replace(everyWide, '').length;
  if (asTyped >= rows.length - 2 && rows.every(({ text }) => WIDE.test(text[0]))) return rows.map(narrowed);
  if (rowsOfOneLength(rows.map(asShown)) <= asTyped) return rows.map(narrowed);
  return rows.map((row) => {
    const columns = row.text
      .split('')
      .flatMap((each, x) => Array(WIDE.test(each) ? 2 : 1).fill(row.column + x));
    // What the top row holds is wall, and fills both cells.
    const text = row.text.replace(everyWide, (wide) => wide + (rows[0].text.includes(wide) ? wide : ' '));
    return narrowed({ ...row, text, columns });
  });
}

/** Puts back the blank lines that `isRow` takes for rows of nothing but floor. */
export function restoreBlankRows(rows: readonly Row[], isRow: (y: number) => boolean): Row[] {
  const isBelowBlank = (y: number): boolean => y > 0 && rows[y].line > rows[y - 1].line + 1 && isRow(y);
  return rows.flatMap((row, y) => (isBelowBlank(y) ? [{ ...row, line: row.line - 1, text: '' }, row] : row));
}

/** The rows, by index, that have more blank lines above them than most rows have. */
export function findBreaks(rows: readonly Row[]): Set<number> {
  const steps = rows.map(({ line }, y) => line - (rows[y - 1]?.line ?? line));
  const usual = Math.max(1, steps.toSorted((a, b) => a - b)[(steps.length + 1) >> 1]);
  const least = rows.length > 3 ? usual : Math.min(...steps.slice(1));
  return new Set(steps.flatMap((step, y) => (step > least ? y : [])));
}

/** Puts back each line that is spaces from one side of the drawing to the other. */
export function withRowsOfSpaces(rows: readonly Row[]): readonly Row[] {
  if (!rows.some(({ spacesAbove }) => spacesAbove > 0)) return rows;
  const breaks = findBreaks(rows);
  const lastColumn = (row: Row): number => columnIn(row, row.text.length - 1);
  const isWide = (y: number): boolean =>
    rows[y].spacesAbove >= Math.max(lastColumn(rows[y - 1]), lastColumn(rows[y]), 5) - 1;
  return restoreBlankRows(rows, (y) => breaks.has(y) && isWide(y));
}

/** Warns where an empty line may be a corridor that an editor has trimmed: each row beside it opens onto the other's wall. */
export function warnOfLostCorridors(rows: readonly Row[], report: Report): void {
  const isBlocked = (one: Row, other: Row): boolean =>
    [...one.text.matchAll(/(?<=\S) +/g)].some(({ 0: opening, index }) => {
      const facing = other.text.slice(index, index + opening.length);
      return facing.length === opening.length && !/[ a-z\d]/i.test(facing);
    });
  for (const y of findBreaks(rows)) {
    const [above, below] = [rows[y - 1], rows[y]];
    if (!Number.isNaN(below.spacesAbove) && isBlocked(above, below) && isBlocked(below, above))
      report.add({ line: below.line - 1, column: 1 }, { cause: 'lost-corridor' });
  }
}

/** Refuses the rows whose layout would be a guess. */
export function refuseAmbiguity(rows: readonly Row[], report: Report): void {
  for (const row of rows) {
    const tab = row.text.indexOf('\t');
    if (tab >= 0) report.add(placeIn(row, tab), { cause: 'tab' });
    const dash = /[\u2010-\u2015\u2212]/.exec(row.text);
    if (dash) report.add(placeIn(row, dash.index), { cause: 'typographic-dash', dash: dash[0] });
  }
}
