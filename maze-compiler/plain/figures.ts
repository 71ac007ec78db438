// Finds the figures in a text: the runs of lines that stand out from its prose, its code, its lines
// of sizes and its rulers. Any of them may be a maze.
import { type Line, linesOf, MOST_LINES } from '../text/lines.ts';
import { LETTERS, LONGEST_TYPED_SIDE } from '../text/prose.ts';
import { countSymbols, lineUp, type Row, unindent } from '../text/rows.ts';
import { CONFLICT_MARKER } from '../text/split.ts';
import { normalise } from '../text/symbols.ts';
import { isOuterWall, isSolid } from './seams.ts';
import { rowsIn } from './source-code.ts';

/** Characters at the start of a line, which are enough to tell what it is. */
const SAMPLE = 160;
/** A few small numbers: a size, a position, a count, or a colour of cub3D. */
const NUMBERS = /^\s*([A-Z]\s+)?\(?\d{1,4}(\s*[\s,;x×:]\s*\d{1,4}){0,5}\)?[\s,;]*$/;
/** A longer run of tildes may be a wall. */
const FENCE = /^\s*(```|~~~[a-z]*$)/;
const COLOUR = /^\s*[FC]\s+\d+\s*,\s*\d+\s*,\s*\d+$/;
/** Its text is no string of a program, whatever it holds. */
const NOTE = /^\s*\S\s*=\s*note\s*["'“”„«‘]/i;
const ROW_NUMBERS = [/^\s*(\d{1,4})\s*\|(?= )/, /^\s*(\d{1,4})(?:\s*[:,;]|(?!\d))/, /\s(\d{1,4})$/];
/** How the digits of a ruler begin, as it counts in full or by last digits. */
const RULERS = ['01234567891011121314', '01234567890123456789'];

/** Whether letters are more than a row such as `XOOSXOX`, which is mostly made of two. */
function isVaried(letters: string): boolean {
  const counts = [...countSymbols([{ text: letters }]).values()].sort((a, b) => b - a);
  return letters.length < 5 || counts[0] + counts[1] < 0.6 * letters.length;
}

/** A word has three different letters or more. */
export function holdsProse(line: string): boolean {
  const text = line.slice(0, SAMPLE).trim();
  const isWord = (letters: string): boolean =>
    new Set(letters).size > 2 &&
    !/^(true|false)$/i.test(letters) &&
    (isVaried(letters) || /^\S+ ?= /.test(text));
  return text.match(LETTERS)?.some(isWord) ?? false;
}

function isRuler(text: string): boolean {
  const start = text.trimStart().slice(0, 19);
  const digits = start.replace(/[\s,;|]/g, '');
  return digits.length > 3 && RULERS.some((ruler) => ruler.startsWith(digits) || ruler.startsWith(digits, 1));
}

/** Whether a line that seems to hold a word is as long as `row`, or has walls where that has its first and last. */
function isFramedLike(row: string, text: string): boolean {
  const first = row.search(/\S/);
  if (/[a-z]/i.test(row[first])) return text.length === row.length && !/[a-z]{2} [a-z]{2}/.test(text);
  const isWall = (symbol = ' '): boolean => /[+|\u2500-\u257F]/.test(symbol) || symbol === row[first];
  return isWall(text[first]) && isWall(text[row.length - 1]);
}

/** Whether a line, or the last of the run above it, is a few numbers that cannot be a row beside the other. */
function isPartedBySize(run: readonly Row[], below: string): boolean {
  const above = run[run.length - 1].text;
  const isSize = (text: string): boolean =>
    text.length < 40 && NUMBERS.test(text) && !/^[01 ]*[01]{3}[01 ]*$/.test(text);
  if (!isSize(above) && !isSize(below)) return false;
  // Walls of one digit with spaces for floor look like numbers too.
  const digits = new Set(`${run.at(-3)?.text ?? ''}${run.at(-2)?.text ?? ''}${above}${below}`.match(/\d/g));
  const isAsLong = Math.min(above.length, below.length) > 4 && Math.abs(above.length - below.length) < 3;
  if (digits.size === 1 && /\d/.test(run[0].text) && (isAsLong || run.length > 2)) return false;
  const [one, other] = [above, below].map((text) => text.split(/[\s,;]+/).filter(Boolean));
  if (one.length === 1 && other.length === 1) return one[0].length !== other[0].length;
  return one.length !== other.length || one.length < 3;
}

const kindOf = (text: string): string =>
  text
    .slice(0, SAMPLE)
    .replace(/\d/g, '0')
    .replace(/[-+|_\u2500-\u257F]/g, '-')
    .replace(/[\s,;'"]/g, '');

/** Whether most of a line's symbols are markers, or are of a kind that `others` hold too. */
function belongsWith(others: readonly Row[], { text }: Row): boolean {
  const known = `SEFGABPTCsefgab${others.map((row) => kindOf(row.text)).join('')}`;
  const symbols = kindOf(text).split('');
  return symbols.filter((symbol) => known.includes(symbol)).length * 2 > symbols.length;
}

/** Without the rules, captions and sizes that touch it above and below. */
function trim(run: readonly Row[]): readonly Row[] {
  const middle = run.length >> 1;
  const core = run.slice(Math.max(1, middle - 4), Math.min(run.length - 1, middle + 4));
  // One character alone is a count, unless it marks an end.
  const isTop = (row: Row): boolean =>
    !/^\s*[^\sSEFG]$/.test(row.text) && belongsWith([...core, run[run.length - 1]], row);
  const top = Math.max(0, run.findIndex(isTop));
  return run.slice(top, run.findLastIndex((row) => belongsWith([...core, run[top]], row)) + 1);
}

/** Blanks out the numbers that count the rows, on either side. */
function withoutRowNumbers(rows: readonly Row[], pattern: RegExp): readonly Row[] {
  const numberOf = ({ text }: Row): number => Number(pattern.exec(text)?.[1]);
  const first = numberOf(rows[0]);
  if (rows.length < 3 || !rows.every((row, y) => [first + y, (first + y) % 10].includes(numberOf(row))))
    return rows;
  const blank = (number: string): string => ' '.repeat(number.length);
  return rows.map((row) => ({ ...row, text: row.text.replace(pattern, blank).trimEnd() }));
}

/** Cuts a note off a line that is a row up to its last wall. */
function withoutNote(row: Row): Row {
  const [, text = ''] =
    /^(\s*([^\sa-z])[^a-z]{3,}\2)\s+[^a-z]{0,7}[a-z]{2}/.exec(row.text.slice(0, LONGEST_TYPED_SIDE)) ?? [];
  return text && !holdsProse(text) ? { ...row, text } : row;
}

/** The rows that a line holds. `undefined` marks where no figure can go on. */
function rowsOf(typed: Line): (Row | undefined)[] {
  const text = normalise(typed.text).trimEnd();
  if (FENCE.test(text) || CONFLICT_MARKER.test(text) || COLOUR.test(text) || NOTE.test(text))
    return [undefined];
  return rowsIn({ ...typed, text }).map((row) => (row && holdsProse(row.text) ? withoutNote(row) : row));
}

const isComment = ({ text }: Row): boolean => /^\s*(#|\/\/).*[^#|+]$/.test(text) && holdsProse(text);

/** Whether a row is the next of a run. Past what may be its bottom wall, it must be made of the same symbols. */
function goesOn(run: readonly Row[], row: Row): boolean {
  const above = run[run.length - 1];
  if (isRuler(row.text) || isComment(row) || isPartedBySize(run, row.text)) return false;
  if (holdsProse(row.text)) return isFramedLike(above.text, row.text);
  if (run.length < 3) return true;
  const { length } = above.text;
  const isAsLong = row.text.length > SAMPLE || Math.abs(row.text.length - length) <= length / 4;
  const isWithin = !isSolid(row) && (isAsLong || !isOuterWall(above));
  return (row.line <= above.line + 1 && isWithin) || belongsWith(run.slice(-8), row);
}

/** What a line that did not go on with its run turns out to be, once the next row is known. */
function judge(run: readonly Row[], intruder: Row, next: Row): 'comment' | 'row' | 'break' {
  const [first, { text }] = [run[0], intruder];
  // The rows on either side of a comment may be one maze, or the frame of a banner.
  if (isComment(intruder) && run.length > Number(isSolid(next))) {
    if (isOuterWall(first) || isComment(next) || first.text.length === next.text.length) return 'comment';
  }
  if (next.line !== intruder.line + 1) return 'break';
  if (run.length === 0) {
    // A line with a word in it is no title if it is the top wall that the next row needs.
    const isWall = text.length === next.text.length && /(\S)\1\1/.test(text) && isFramedLike(next.text, text);
    return isWall && !holdsProse(next.text) && !isOuterWall(next) ? 'row' : 'break';
  }
  // A maze is begun, and the next row goes on with it rather than starting another.
  const isBegun = run.length > 1 && isOuterWall(first) && next.text.length >= first.text.length - 2;
  const resumes = isBegun && goesOn(run, next) && !(isOuterWall(run[run.length - 1]) && isOuterWall(next));
  return resumes ? 'row' : 'break';
}

function* runsOf(text: string): Generator<Row[], void> {
  let run: Row[] = [];
  /** A line that is no row ends its run, unless it merely interrupts a maze. The next line tells. */
  let intruder: Row | undefined;
  function* end(): Generator<Row[], void> {
    if (run.length > 0) yield run;
    run = intruder && !holdsProse(intruder.text) && !isRuler(intruder.text) ? [intruder] : [];
    intruder = undefined;
  }
  let count = 0;
  for (const line of linesOf(text)) {
    if (count++ > MOST_LINES) break;
    for (const row of rowsOf(line)) {
      const verdict = intruder && (row ? judge(run, intruder, row) : 'break');
      if (verdict === 'break') yield* end();
      else if (intruder && verdict === 'row') run.push(intruder);
      intruder = undefined;
      if (row && run.length > 0 && goesOn(run, row)) run.push(row);
      else if (row?.text) intruder = row;
      else yield* end();
      if (run.length > LONGEST_TYPED_SIDE) return yield run;
    }
  }
  // The last line may have ended one run and begun another.
  yield* end();
  yield* end();
}

export function* figuresOf(text: string): Generator<readonly Row[], void> {
  for (const run of runsOf(text)) {
    if (run.length < 2 && !run[0].text.includes('##')) continue;
    const rows = trim(run);
    if (rows.length > 0) yield lineUp(unindent(ROW_NUMBERS.reduce(withoutRowNumbers, rows)));
  }
}
