// Takes the rows of a maze out of a line of source code or of JSON: lists in brackets, and strings.
import type { Line } from '../text/lines.ts';
import { LONGEST_TYPED_SIDE } from '../text/prose.ts';
import type { Row } from '../text/rows.ts';

/** A line of code opens with a bracket or a quote, or with a name that is assigned, called or added to. */
const CODE = /^\s*([[{("'`]|[a-z_$][\w$ .:*&<>[\]]{0,80}([=(+]|<<))/i;
/** The last row of a string of several lines, and what closes that string. */
const LAST_OF_STRING = /^(\s*[^\s"'`=(<[{][^"'`=(<]{2,}?)(\)\w*)?("""|'''|`|"#?[;,).])/;
const INNERMOST_LIST = /[[{(]([^[\]{}()]{5,})[\]})]/g;
/** A cell is a number, a truth value or one character, which may be in quotes. */
const CELL = String.raw`(?:-?\d[\d.e+]*|true|false|["'].["']|[^\s"',;])`;
/** A cell of floor may be left blank. */
const OPENING_CELLS = new RegExp(
  String.raw`^(?:${CELL}?\s*[,;]\s*|${CELL}\s+| {2}){2}${CELL}?(?:[\s,;]|$)`,
  'i',
);
const opensWithCells = (text: string): boolean => OPENING_CELLS.test(text.trimStart().slice(0, 100));
/** A string, which may be left open for the lines below. */
const STRING = /"([^"]*)"?|'([^']*)'?|`([^`]*)`?/g;
/** What lies between the line ends that a string spells out. */
const LINE_IN_STRING = /[^\\]{3,}/g;

/** Enough of them to refuse a maze for its height. */
function firstMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches = [];
  for (const match of text.matchAll(pattern)) if (matches.push(match) > LONGEST_TYPED_SIDE) break;
  return matches;
}

function rowAt(line: Line, text: string, index: number): Row {
  return { ...line, spacesAbove: 0, text: text.trimEnd(), column: index + 1 };
}

function rowsInLists(line: Line): Row[] {
  const lists = firstMatches(line.text, INNERMOST_LIST).filter(([, cells]) => opensWithCells(cells));
  return lists.map((list) => rowAt(line, list[1], list.index + 1));
}

function rowsInStrings(line: Line): Row[] {
  return firstMatches(line.text, STRING).flatMap((string) => {
    const text = (string[1] ?? string[2] ?? string[3]).replace(/\\[nr]/g, '\\\\');
    return firstMatches(text, LINE_IN_STRING).map((row) => rowAt(line, row[0], string.index + 1 + row.index));
  });
}

/** The rows in a line, which is itself the row if it is no code. `undefined` marks where a maze cannot go on. */
export function rowsIn(line: Line): (Row | undefined)[] {
  const { text } = line;
  const whole = { ...line, column: 1 };
  // Some print a block as `[]`.
  if (!/[[{("'`]/.test(text) || !/\[(?!\])|[{("'`=,;]/.test(text)) return [whole];
  // A spreadsheet may put each cell in quotes.
  if (/^\s*"[^"]*"[,;\t]/.test(text) && opensWithCells(text)) return [whole];
  if (!CODE.test(text)) {
    const last = LAST_OF_STRING.exec(text);
    return last ? [rowAt(line, last[1], 0), undefined] : [whole];
  }
  const lists = rowsInLists(line);
  const rows = lists.length > 0 ? lists : rowsInStrings(line);
  const opensArray = /^[^\]}]*[[{]\s*[[{]/.test(text.slice(0, 200));
  return opensArray || rows.length === 0 ? [undefined, ...rows] : rows;
}
