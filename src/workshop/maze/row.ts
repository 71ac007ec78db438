// A line of a classic drawing, parted into its cells and the note that may follow them.
import type { Key } from './pieces.ts';

/** Colour codes, accents and zero-width characters take up no column. */
const UNSEEN = String.raw`(?:\x1B\[[\d;]*m|[\p{M}\p{Cf}\x1A])`;
const CELL = new RegExp(`^${UNSEEN}+[^]${UNSEEN}*|[^]${UNSEEN}*`, 'gu');
const ALL_UNSEEN = new RegExp(UNSEEN, 'gu');

export interface TypedRow {
  /** What is typed in each column. It may be several characters, of which one is seen. */
  readonly cells: string | readonly string[];
  /** A comment, or words beside the last wall. */
  readonly note: string;
}

/** What the reading of one row needs to know of the whole drawing. */
export interface RowBounds {
  /** The last column that holds a cell, from 1. */
  readonly lastColumn: number;
  /** Whether the compiler has found words beside the drawing. */
  readonly hasProse: boolean;
  readonly key: Key;
}

function findNote(text: string, { lastColumn, hasProse, key }: RowBounds): number {
  const hash = text.indexOf('#');
  // A `#` is a cell where the row plainly goes on past it.
  const isComment =
    hash >= 0 &&
    (text.trimEnd().length > lastColumn || !/^(?!.*\p{Ll}{3}).*[+|]\s*$/u.test(text.slice(hash)));
  const end = isComment ? hash : text.length;
  if (!hasProse) return end;
  const drawn = text.slice(0, end);
  const past = 1 + Math.max(drawn.lastIndexOf('+'), drawn.lastIndexOf('|'));
  const beside = drawn.slice(past);
  const isWord = (letters: string): boolean => Array.from(letters).some((letter) => !key.has(letter));
  return past > 0 && /^\s/.test(beside) && beside.match(/[a-z]{2,}/g)?.some(isWord)
    ? past + beside.search(/\S/)
    : end;
}

export function readRow(text: string, bounds: RowBounds): TypedRow {
  const end = findNote(text, bounds);
  const drawn = text.slice(0, end).trimEnd();
  return { cells: /[^ -~]/.test(drawn) ? (drawn.match(CELL) ?? []) : drawn, note: text.slice(end) };
}

/** The symbol that the compiler sees in a cell. */
export function symbolIn(cell = ' '): string {
  if (cell.length === 1 && cell.charCodeAt(0) < 127) return cell;
  return cell.normalize().replace(ALL_UNSEEN, '').replace(/\s/, ' ');
}
