// Parts a file into its header and the rows of its drawing, and finds out whether `#` draws walls
// or starts comments.
import type { Report } from '../diagnostic.ts';
import { findExactLine } from './exact.ts';
import { Header } from './header.ts';
import type { Legend } from './legend.ts';
import { type Line, linesOf } from './lines.ts';
import { holdsWord, LONGEST_TYPED_SIDE, startsDrawing, withoutProse } from './prose.ts';

export interface Parts {
  readonly header: Header;
  /** The drawing's lines, as typed. Lines that hold only a comment are left out. */
  readonly lines: readonly Line[];
  /** Whether the walls are drawn in `#`. */
  readonly blocks: boolean;
  /** Whether the header ends with `drawing = exact`. */
  readonly isExact: boolean;
}

const FENCE = /^\s*(```|~~~)/;
const CONFLICT_MARKER = /^(<{7}|>{7})( |$)/;
/** A row of a block maze that has no outer wall, and so may hold little wall or none. */
const DOTTED_ROW = /^\s*(?=.*\.)[.#SEFGCT]{3,}$/;
/** A plain maze's marker, standing above a gap in the top wall. */
const LONE_MARKER = /^\s+[SEFG]$/;

/** A row of `#` makes a block maze, unless the header says otherwise or walls are drawn in `+ - |`. */
function isDrawnInBlocks(text: string): boolean {
  const chosen = /^[^\S\r\n]*dialect[^\S\r\n]*=[^\S\r\n]*"?(\w+)/im.exec(text);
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

/** Dashes right under or over words are a rule in the header, unless side walls hang from them. */
function isRule(above: Line | undefined, rule: Line, below: Line, legend: Legend): boolean {
  if (!/^\s*-+$/.test(rule.text) || below.text.includes('|')) return false;
  return above?.line === rule.line - 1 || holdsWord(below.text, legend);
}

/** Stops once the drawing has more lines than any maze can. */
export function split(text: string, report: Report): Parts {
  const header = new Header(report);
  const exactLine = findExactLine(text);
  const isExact = exactLine !== undefined;
  const blocks = !isExact && isDrawnInBlocks(text);
  const lines: Line[] = [];
  let lastOfHeader: Line | undefined;
  let pastFence = false;
  const isFirstRow = ({ line, text: row }: Line): boolean =>
    isExact
      ? line > exactLine
      : startsDrawing(row, header.legend, blocks) || (blocks && DOTTED_ROW.test(row));
  for (const line of linesOf(text)) {
    if (line.line === exactLine) {
      header.settings = { ...header.settings, dialect: 'classic' };
      continue;
    }
    if (!isExact && lines.length === 1 && isRule(lastOfHeader, lines[0], line, header.legend)) lines.pop();
    if (CONFLICT_MARKER.test(line.text))
      report.add({ line: line.line, column: 1, length: 7 }, { cause: 'merge-conflict' });
    else if (FENCE.test(line.text)) pastFence = lines.length > 0;
    else if (!blocks && line.text.trimStart().startsWith('#')) continue;
    else if (lines.length === 0 && !isFirstRow(line)) {
      header.read(line);
      lastOfHeader = line;
    } else if (pastFence && !line.text.includes('=') && holdsWord(line.text, header.legend)) continue;
    else if (lines.push(line) > LONGEST_TYPED_SIDE) break;
  }
  header.finish();
  if (lines.length > LONGEST_TYPED_SIDE) return { header, lines, blocks, isExact };
  if (lastOfHeader && lastOfHeader.line + 1 === lines[0]?.line && LONE_MARKER.test(lastOfHeader.text)) {
    lines.unshift(lastOfHeader);
  }
  return { header, lines: withoutProse(lines, header.legend, blocks, report), blocks, isExact };
}
