// Parts a file into its header and the rows of its drawing, and finds out whether `#` draws walls
// or starts comments.
import type { Report } from '../diagnostic.ts';
import { LIMITS } from '../maze.ts';
import { Header } from './header.ts';
import type { Legend } from './legend.ts';
import { type Line, linesOf } from './lines.ts';

export interface Parts {
  readonly header: Header;
  /** The drawing's lines, as typed. Lines that hold only a comment are left out. */
  readonly lines: readonly Line[];
  /** Whether the walls are drawn in `#`. */
  readonly blocks: boolean;
}

/** A lattice shrinks when it is compiled, so its text may be this much longer than a maze's side. */
export const LONGEST_TYPED_SIDE = LIMITS.side * 4;

const FENCE = /^\s*(```|~~~)/;
const CONFLICT_MARKER = /^(<{7}|>{7})( |$)/;
const STROKE = /[+|\-\u2010-\u2015\u2212]/;

/** Letters side by side are a word, unless they can be read as posters or as things in a row. */
function holdsWord(text: string, legend: Legend): boolean {
  const startsAsWall = /^\s*[+#]/.test(text);
  for (const { 0: letters, index } of text.matchAll(/\p{L}{2,}/gu)) {
    if (/^(.)\1*$/.test(letters) || letters.split('').every((letter) => legend.has(letter))) continue;
    const around = text.charAt(index - 1) + text.charAt(index + letters.length);
    const setInWall =
      startsAsWall && /^[-+#]{2}$/.test(around) && (letters.length < 3 || !/\p{Lu}/u.test(letters));
    if (!setInWall) return true;
  }
  return false;
}

function countOf(text: string, isCounted: (symbol: string) => boolean): number {
  let count = 0;
  for (const symbol of text) if (isCounted(symbol)) count++;
  return count;
}

function startsDrawing(line: string, legend: Legend, blocks: boolean): boolean {
  const text = line.slice(0, LONGEST_TYPED_SIDE).split(blocks ? '\n' : '#', 1)[0];
  if (!(blocks ? /#.*#/ : STROKE).test(text) || holdsWord(text, legend)) return false;
  if (!blocks && /^\s*(\|.*\||\+.*\+|o[-o\s]*o)\s*$/.test(text)) return true;
  const isWall = (symbol: string): boolean =>
    blocks
      ? symbol === '#'
      : STROKE.test(symbol) || '*='.includes(symbol) || legend.get(symbol)?.type === 'poster';
  return countOf(text, isWall) * 2 > countOf(text, (symbol) => /[^\s.]/.test(symbol));
}

/** A row of `#` makes a block maze, unless the header says otherwise or walls are drawn in `+ - |`. */
function isDrawnInBlocks(text: string): boolean {
  const chosen = /^[^\S\r\n]*dialect[^\S\r\n]*=[^\S\r\n]*(\w+)/im.exec(text);
  if (chosen) return chosen[1].toLowerCase() === 'blocks';
  if (!text.includes('#')) return false;
  const none: Legend = new Map();
  let blocks = false;
  for (const { text: line } of linesOf(text)) {
    // A line of dashes alone may only be underlining a title.
    if (/[+|]/.test(line) && startsDrawing(line, none, false)) return false;
    blocks ||= startsDrawing(line, none, true);
  }
  return blocks;
}

/** Drops the sentences below the drawing. Past a Markdown fence they are expected; elsewhere they warn. */
function dropTrailingProse(lines: Line[], fenceLine: number, legend: Legend, report: Report): void {
  for (let last = lines.at(-1); last; last = lines.at(-1)) {
    const { line, text } = last;
    if (/[+|]|--|##/.test(text.split('# ', 1)[0]) || !holdsWord(text, legend)) return;
    lines.pop();
    if (line > fenceLine && !text.includes('=')) continue;
    const place = { line, column: text.search(/\S/) + 1, length: text.trim().length };
    const help = 'settings and posters go above the drawing, and a comment starts with `#`';
    report.warn('text-below', place, 'this text is below the drawing, so it is ignored', help);
  }
}

/** Stops once the drawing has more lines than any maze can. */
export function split(text: string, report: Report): Parts {
  const header = new Header(report);
  const blocks = isDrawnInBlocks(text);
  const lines: Line[] = [];
  let fenceLine = Infinity;
  for (const line of linesOf(text)) {
    if (CONFLICT_MARKER.test(line.text)) {
      const place = { line: line.line, column: 1, length: 7 };
      const help = 'keep one of the two versions, and delete the markers';
      report.error('merge-conflict', place, 'this is a merge-conflict marker', help);
    } else if (FENCE.test(line.text)) {
      if (lines.length > 0) fenceLine = Math.min(fenceLine, line.line);
    } else if (!blocks && line.text.trimStart().startsWith('#')) continue;
    else if (lines.length === 0 && !startsDrawing(line.text, header.legend, blocks)) header.read(line);
    else if (lines.push(line) > LONGEST_TYPED_SIDE) break;
  }
  header.finish();
  if (lines.length <= LONGEST_TYPED_SIDE) dropTrailingProse(lines, fenceLine, header.legend, report);
  return { header, lines, blocks };
}
