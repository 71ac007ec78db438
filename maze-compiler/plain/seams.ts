// Parts mazes that are printed one below another.
import { commonestFirst, countSymbols, findBreaks, type Row } from '../text/rows.ts';

/** Seams past this many are not looked at, as each costs a look at all the rows. */
const MOST_SEAMS = 12;

/** Whether a row is one symbol over and over, or one line: all wall, or a rule. */
export const isSolid = ({ text }: Row): boolean => /^([^\s.,;])\1+$|^[-+\u2500-\u257F]+$/.test(text);

/** Whether a row could be the top or the bottom of a maze: it is mostly wall, or is lines with one opening. */
export function isOuterWall({ text }: Row): boolean {
  const row = text.trim();
  const shareOf = (wall: string | RegExp): number => 1 - row.replaceAll(wall, '').length / row.length;
  if (/^[^-+]*_[^-+]*$/.test(row) && /^[_.]|\|/.test(row)) return !row.includes('|') || shareOf('_') > 0.25;
  const isLine = /--|\+-|[\u2500-\u257F]/.test(row) && !/\|.*\||│.*│|##/.test(row);
  if (isLine && row.split(/ +/).length <= 2) return true;
  if (/^-[- ]+-$/.test(row)) return shareOf('-') > 0.35;
  const [main] = commonestFirst(countSymbols([{ text: row.replace(/[ .|]/g, '') }]));
  return main !== undefined && Math.max(shareOf(main), shareOf(/[-+=\u2500-\u257F]/g)) > 0.6;
}

const holds = (rows: readonly Row[], pattern: RegExp): boolean => rows.some(({ text }) => pattern.test(text));

function areSeparate(above: readonly Row[], below: readonly Row[]): boolean {
  const ends = (rows: readonly Row[]): string =>
    [/[CSAP]/i, /[EFGTB]/i].map((end) => Number(holds(rows, end))).join('');
  const [upper, lower, last] = [ends(above), ends(below), above[above.length - 1]];
  const isClosed = isOuterWall(last) && isOuterWall(below[0]);
  // Where no blank line parts them, two rows of wall may be one thick wall.
  if (below[0].line === last.line + 1) return upper + lower === '1111';
  // A grid that opens with a whole wall goes on until it closes with one.
  const isWhole = ({ text }: Row): boolean => text.length > 2 && /^(.)\1*(.{1,2}\1+)?$/.test(text);
  const isGrid = /^[^-+_ .0\u2500-\u257F]/.test(above[0].text) && isWhole(above[0]);
  if (isGrid && upper + lower !== '1111' && !(isWhole(last) && isWhole(below[0]))) return false;
  if (!isClosed) return upper === lower && (upper === '11' || !holds(above, /[^01]/));
  if (upper !== '11' && lower !== '11' && lower !== '00') return false;
  // A teleporter may lead from one to the other.
  const digits = [...countSymbols(above)].filter(([symbol, count]) => count === 1 && /\d/.test(symbol));
  if (lower !== '11' && digits.some(([digit]) => holds(below, new RegExp(digit)))) return false;
  // With no other way in, an opening in the last row leads to a corridor that is a blank line.
  const isShut = (row: Row): boolean => !/\S +\S/.test(row.text);
  const hasSideGap = above.some(({ text }) => text.startsWith(' ') || text.length < last.text.length);
  return upper !== '00' || isShut(last) || !isShut(above[0]) || hasSideGap;
}

/** Where a second maze could start: below a blank line, or between two rows of solid wall. */
function seamsIn(rows: readonly Row[]): number[] {
  const breaks = findBreaks(rows);
  const isSeam = (y: number): boolean => breaks.has(y) || (isSolid(rows[y]) && isSolid(rows[y - 1]));
  return [...rows.keys()].slice(3, -2).filter(isSeam).slice(0, MOST_SEAMS);
}

/** The index of the row at which a second maze starts, if one does. */
export function findSeam(rows: readonly Row[]): number | undefined {
  return seamsIn(rows).find((y) => areSeparate(rows.slice(0, y), rows.slice(y)));
}

/** The same in one of Dédale's own drawings, where only a second hunter and a second treasure tell. */
export function findSecondMaze(rows: readonly Row[]): number | undefined {
  const hasEnds = (part: readonly Row[]): boolean => holds(part, /C/) && holds(part, /T/);
  return seamsIn(rows).find(
    (y) => isOuterWall(rows[y - 1]) && [rows.slice(0, y), rows.slice(y)].every(hasEnds),
  );
}
