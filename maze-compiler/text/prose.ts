// Tells the rows of a drawing in `+ - |` from the words that people write above, beside and below it.
import type { Report } from '../diagnostic.ts';
import { LIMITS } from '../maze.ts';
import { readImageLine } from './image-line.ts';
import { BUILT_IN, type Legend } from './legend.ts';
import type { Line } from './lines.ts';

/** A lattice shrinks when it is compiled, so its text may be this much longer than a maze's side. */
export const LONGEST_TYPED_SIDE = LIMITS.side * 4;

/** Typographic dashes count, so that a drawing which holds them is found, and then refused. */
const STROKE = /[+|\-\u2010-\u2015\u2212]/;
/** Spelt as ranges, because `\p{L}` takes longer to load than a maze takes to compile. */
export const LETTERS = /[a-zÀ-ÖØ-öø-\u1FFF\u3040-\uD7FF]{2,}/gi;

/** A marker that is spelt out in a room counts as its first letter. */
export const MARKER_WORD = /\b(?:start|end|exit|finish|goal)\b/gi;
export const asLetter = (word: string): string => word[0].toUpperCase().padEnd(word.length);

/** Letters side by side are a word, unless they can be read as posters or as things in a row. */
export function holdsWord(line: string, legend: Legend): boolean {
  const text = line.slice(0, LONGEST_TYPED_SIDE);
  const startsAsWall = /^\s*[+#]/.test(text);
  const isSymbol = (letter: string): boolean => legend.has(letter) || BUILT_IN.has(letter);
  for (const { 0: letters, index } of text.matchAll(LETTERS)) {
    if (/^(.)\1*$/.test(letters) || letters.split('').every(isSymbol)) continue;
    const around = text.charAt(index - 1) + text.charAt(index + letters.length);
    const couldBePosters = letters.length < 3 || letters === letters.toLowerCase();
    if (!(startsAsWall && couldBePosters && /^[-+#]{2}$/.test(around))) return true;
  }
  return false;
}

/** Whether a line is mostly wall and holds no word. */
export function startsDrawing(line: string, legend: Legend): boolean {
  const start = line.slice(0, LONGEST_TYPED_SIDE);
  const [text] = start.split('#', 1);
  if (!STROKE.test(text) || holdsWord(text, legend)) return false;
  // A quoted name, such as "c++#1.png", may be mostly strokes up to its `#`.
  if (text.includes('"') && readImageLine(start)) return false;
  if (/^(\|.*\||\+.*\+|o[-o\s]*o)$/.test(text.trim())) return true;
  const isWall = (symbol: string): boolean =>
    STROKE.test(symbol) || '*='.includes(symbol) || legend.get(symbol)?.type === 'poster';
  const symbols = text.replace(/[\s.]/g, '').split('');
  return symbols.filter(isWall).length * 2 > symbols.length;
}

export function warnOfText({ line, text }: Line, from: number, report: Report): void {
  const column = from + text.slice(from).search(/\S/) + 1;
  const where = from > 0 ? 'beside' : 'below';
  report.add({ line, column, length: text.length - column + 1 }, { cause: 'stray-text', where });
}

/** Whether what follows a row's last wall is a note. */
const isNote = (rest: string, legend: Legend): boolean =>
  /^\s.*[a-z]{2}/.test(rest) && holdsWord(rest, legend);

/** Drops the sentences below the drawing, and the notes to the right of its last wall. */
export function withoutProse(lines: readonly Line[], legend: Legend, report: Report): Line[] {
  const isSentence = ({ text }: Line): boolean =>
    !/[+|]|--|##/.test(text.split('# ', 1)[0]) && holdsWord(text, legend);
  const end = lines.findLastIndex((line) => !isSentence(line)) + 1;
  for (const line of lines.slice(end)) warnOfText(line, 0, report);
  return lines.slice(0, end).map((line) => {
    const [text] = line.text.split('#', 1);
    const past = 1 + Math.max(text.lastIndexOf('|'), text.lastIndexOf('+'));
    if (past === 0 || !isNote(text.slice(past), legend)) return line;
    warnOfText({ ...line, text: text.trimEnd() }, past, report);
    return { ...line, text: text.slice(0, past) };
  });
}

/** Whether a line that starts with `#` is no comment, but a row like `neighbour` with `#` for its first wall. */
export function isRowAfterAll({ text }: Line, neighbour: Line | undefined, legend: Legend): boolean {
  const row = neighbour?.text ?? '';
  const isAligned = text.length === row.length && text.indexOf('#') === row.search(/[^\s#]|#/);
  const isDivider = !/[+|]/.test(text) && /[-=*~]{3}|^\s*#+$/.test(text);
  return isAligned && /[+|#]$/.test(text) && !isDivider && !holdsWord(text, legend);
}

/** A `#` starts a comment, unless the row plainly goes on past it to its last wall. */
export function withoutComments<Each extends Line>(lines: readonly Each[], legend: Legend): Each[] {
  const cut = lines.map(({ text }) => text.split('#', 1)[0].trimEnd());
  const width = cut.reduce((widest, text) => Math.max(widest, text.length), 0);
  const lastWall = legend.has('#') ? /[+|#]$/ : /[+|]$/;
  return lines.map((line, y) => {
    const rest = line.text.slice(cut[y].length);
    const goesOn = line.text.length <= width && lastWall.test(rest) && !/\p{Ll}{3}/u.test(rest);
    return goesOn || cut[y] === '' ? line : { ...line, text: cut[y] };
  });
}
