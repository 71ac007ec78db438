// Parts a file into a header and a drawing in `+ - |`. The drawing may be half done and of any shape,
// so it runs from the first line of wall to the end of the file.
import type { Report } from '../diagnostic.ts';
import { findExactLine, withBlankRows } from './exact.ts';
import { Header } from './header.ts';
import type { Legend } from './legend.ts';
import { type Line, linesOf, MOST_LINES } from './lines.ts';
import {
  asLetter,
  holdsWord,
  isRowAfterAll,
  LETTERS,
  MARKER_WORD,
  LONGEST_TYPED_SIDE,
  startsDrawing,
  withoutComments,
  withoutProse,
} from './prose.ts';
import { lineUp, type Row, unindent } from './rows.ts';
import { normalise } from './symbols.ts';

const FENCE = /^\s*(```|~~~[^+|]*$)/;
export const CONFLICT_MARKER = /^(<{7}|>{7})( |$)/;
/** A plain maze's marker, standing above a gap in the top wall. */
const LONE_MARKER = /^\s+[SEFG]$/;

export function refuseConflict({ line, text }: Line, report: Report): boolean {
  if (!CONFLICT_MARKER.test(text)) return false;
  report.add({ line, column: 1, length: 7 }, { cause: 'merge-conflict' });
  return true;
}

/** Dashes right under or over words are a rule in the header, unless side walls hang from them. So is a table's. */
function isRule(above: Line | undefined, rule: Line, below: Line, legend: Legend): boolean {
  const isUnderTitles = above?.line === rule.line - 1 && /^\s*\|/.test(above.text);
  if (isUnderTitles && /^\s*\|[-|: ]+$/.test(rule.text) && holdsWord(below.text, legend)) return true;
  if (!/^\s*-+$/.test(rule.text) || below.text.includes('|')) return false;
  return above?.line === rule.line - 1 || holdsWord(below.text, legend);
}

/** A line just above the drawing is no title if it is a lone marker, or a top wall with a label in it. */
function asTopRow(line: Line, below: Line): Line | undefined {
  const { text } = line;
  if (LONE_MARKER.test(text)) return line;
  if (!/^\s*\+.*-.*\+$/.test(text) || text.length !== below.text.length || !/^\s*\|/.test(below.text))
    return undefined;
  const unlabelled = (word: string): string =>
    word.search(MARKER_WORD) === 0 ? asLetter(word) : ' '.repeat(word.length);
  return { ...line, text: text.replace(LETTERS, unlabelled) };
}

const isComment = ({ text }: Line): boolean => text.trimStart().startsWith('#');

/** Stops once the drawing has more lines than any maze can. */
function linesOfDrawing(text: string, exactLine: number | undefined, header: Header): Line[] {
  const { legend, report } = header;
  const lines: Line[] = [];
  let lastOfHeader: Line | undefined;
  /** Comments since the last row. Only the next row tells whether they are rows themselves. */
  let comments: Line[] = [];
  let pastFence = false;
  const isFirstRow = (line: Line): boolean =>
    exactLine ? line.line > exactLine : startsDrawing(line.text, legend);
  const takeRows = (below?: Line): void => {
    const above = lines.at(-1);
    // Beyond a side wall, a row must follow. Beyond the top or the bottom, only a comment can.
    const neighbour = above && below ? above : [above, below].find((row) => /^\s*\|/.test(row?.text ?? ''));
    for (const line of comments) if (isRowAfterAll(line, neighbour, legend)) lines.push(line);
    comments = [];
  };
  let count = 0;
  for (const line of linesOf(text)) {
    // So long a header is read on only if a wall is to come.
    if (count++ === MOST_LINES && !/^[ \t]*[+|]/m.test(text)) break;
    if (line.line === exactLine) continue;
    if (!exactLine && lines.length === 1 && isRule(lastOfHeader, lines[0], line, legend)) lines.pop();
    if (refuseConflict(line, report)) continue;
    if (FENCE.test(line.text)) pastFence = lines.length > 0;
    else if (isComment(line) && lines.length > 0) {
      if (comments.length < LONGEST_TYPED_SIDE) comments.push(line);
    } else if (isComment(line)) {
      header.read(line);
      comments = [line];
    } else if (lines.length === 0 && !isFirstRow(line)) {
      header.read(line);
      [lastOfHeader, comments] = [line, []];
    } else if (!pastFence || line.text.includes('=') || !holdsWord(line.text, legend)) {
      takeRows(line);
      if (lines.push(line) > LONGEST_TYPED_SIDE) return lines;
    }
  }
  takeRows();
  const top = lastOfHeader && lastOfHeader.line + 1 === lines[0]?.line && asTopRow(lastOfHeader, lines[0]);
  if (top) lines.unshift(top);
  return withoutProse(lines, legend, report);
}

export interface Parts {
  readonly header: Header;
  readonly rows: readonly Row[];
}

/** `overrides` are header lines from outside the file. */
export function split(text: string, overrides: readonly string[], isForeign: boolean): Parts {
  const header = new Header(isForeign);
  const exactLine = findExactLine(text);
  // What is cut off here is still enough to refuse the row for its length.
  const rows = linesOfDrawing(text, exactLine, header).map((line) => ({
    ...line,
    text: normalise(line.text.slice(0, 2 * LONGEST_TYPED_SIDE)).trimEnd(),
    column: 1,
  }));
  header.overrule(exactLine ? [...overrides, 'dialect = classic'] : overrides);
  const drawn = unindent(withoutComments(rows, header.legend).filter((row) => row.text !== ''));
  return { header, rows: exactLine ? withBlankRows(drawn, text) : lineUp(drawn) };
}
