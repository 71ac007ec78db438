// Tells the rows of a drawing from the words that people write above, beside and below it.
import type { Report } from '../diagnostic.ts';
import { LIMITS } from '../maze.ts';
import { readImageLine } from './image-line.ts';
import { BUILT_IN, type Legend } from './legend.ts';
import type { Line } from './lines.ts';

/** A lattice shrinks when it is compiled, so its text may be this much longer than a maze's side. */
export const LONGEST_TYPED_SIDE = LIMITS.side * 4;

/** Typographic dashes count, so that a drawing which holds them is found, and then refused. */
const STROKE = /[+|\-\u2010-\u2015\u2212]/;

/** Letters side by side are a word, unless they can be read as posters or as things in a row. */
export function holdsWord(line: string, legend: Legend): boolean {
  const text = line.slice(0, LONGEST_TYPED_SIDE);
  const startsAsWall = /^\s*[+#]/.test(text);
  const isSymbol = (letter: string): boolean => legend.has(letter) || BUILT_IN.has(letter);
  for (const { 0: letters, index } of text.matchAll(/[a-zÀ-ÖØ-öø-\u1FFF\u3040-\uD7FF]{2,}/gi)) {
    if (/^(.)\1*$/.test(letters) || letters.split('').every(isSymbol)) continue;
    const around = text.charAt(index - 1) + text.charAt(index + letters.length);
    const couldBePosters = letters.length < 3 || letters === letters.toLowerCase();
    if (!(startsAsWall && couldBePosters && /^[-+#]{2}$/.test(around))) return true;
  }
  return false;
}

/** Whether a line is mostly wall and holds no word. */
export function startsDrawing(line: string, legend: Legend, blocks: boolean): boolean {
  const start = line.slice(0, LONGEST_TYPED_SIDE);
  const text = blocks ? start : start.split('#', 1)[0];
  if (!(blocks ? /#.*#/ : STROKE).test(text) || holdsWord(text, legend)) return false;
  // A quoted name, such as "c++#1.png", may be mostly strokes up to its `#`.
  if (text.includes('"') && readImageLine(start)) return false;
  if (!blocks && /^(\|.*\||\+.*\+|o[-o\s]*o)$/.test(text.trim())) return true;
  const isWall = (symbol: string): boolean =>
    blocks
      ? symbol === '#'
      : STROKE.test(symbol) || '*='.includes(symbol) || legend.get(symbol)?.type === 'poster';
  const symbols = text.replace(/[\s.]/g, '').split('');
  return symbols.filter(isWall).length * 2 > symbols.length;
}

function warnOfText(
  line: number,
  text: string,
  from: number,
  where: 'below' | 'beside',
  report: Report,
): void {
  const column = from + text.slice(from).search(/\S/) + 1;
  report.add({ line, column, length: text.length - column + 1 }, { cause: 'stray-text', where });
}

/** Drops the sentences below the drawing, and the notes to the right of its last wall. */
export function withoutProse(
  lines: readonly Line[],
  legend: Legend,
  blocks: boolean,
  report: Report,
): Line[] {
  const isSentence = ({ text }: Line): boolean =>
    !/[+|]|--|##/.test(text.split('# ', 1)[0]) && holdsWord(text, legend);
  const end = lines.findLastIndex((line) => !isSentence(line)) + 1;
  for (const { line, text } of lines.slice(end)) warnOfText(line, text, 0, 'below', report);
  return lines.slice(0, end).map(({ line, text }) => {
    const row = blocks ? text : text.split('#', 1)[0];
    const past = 1 + (blocks ? row.lastIndexOf('#') : Math.max(row.lastIndexOf('|'), row.lastIndexOf('+')));
    const note = row.slice(past);

    if (past === 0 || !/^\s.*[a-z]{2}/.test(note) || !holdsWord(note, legend)) return { line, text };
    warnOfText(line, row.trimEnd(), past, 'beside', report);
    return { line, text: row.slice(0, past) };
  });
}
