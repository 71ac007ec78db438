// Parts mazes that are printed one below another.
import { commonestFirst, countSymbols, findBreaks, holds, type Row } from '../text/rows.ts';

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

/** Which ends of a maze have a letter. */
function endsIn(rows: readonly Row[]): 'both' | 'start' | 'end' | 'none' {
  const hasEnd = holds(rows, /[EFGTB]/i);
  if (holds(rows, /[CSAP]/i)) return hasEnd ? 'both' : 'start';
  return hasEnd ? 'end' : 'none';
}

/** One symbol from side to side, but for one opening. */
const isWholeWall = ({ text }: Row): boolean => text.length > 2 && /^(.)\1*(.{1,2}\1+)?$/.test(text);
const hasOpening = ({ text }: Row): boolean => /\S +\S/.test(text);

function areSeparate(above: readonly Row[], below: readonly Row[]): boolean {
  const [upper, lower] = [endsIn(above), endsIn(below)];
  const [top, bottom, next] = [above[0], above[above.length - 1], below[0]];
  const areComplete = upper === 'both' && lower === 'both';
  // Where no blank line parts them, two rows of wall may be one thick wall.
  if (next.line === bottom.line + 1) return areComplete;
  if (areComplete) return true;
  // A grid that opens with a whole wall goes on until it closes with one.
  const isGrid = /^[^-+_ .0\u2500-\u257F]/.test(top.text) && isWholeWall(top);
  if (isGrid && !(isWholeWall(bottom) && isWholeWall(next))) return false;
  // With no walls to tell, only fields of `0` and `1` are parted by a blank line.
  if (!isOuterWall(bottom) || !isOuterWall(next)) return upper === lower && !holds(above, /[^01]/);
  // A lone end below belongs with what is above, unless that has both.
  if (upper !== 'both' && (lower === 'start' || lower === 'end')) return false;
  // A teleporter may lead from one to the other.
  const digits = [...countSymbols(above)].filter(([symbol, count]) => count === 1 && /\d/.test(symbol));
  if (lower !== 'both' && digits.some(([digit]) => holds(below, digit))) return false;
  // With no other way in, an opening in the last row leads to a corridor that is a blank line.
  const hasSideGap = above.some(({ text }) => text.startsWith(' ') || text.length < bottom.text.length);
  return upper !== 'none' || !hasOpening(bottom) || hasOpening(top) || hasSideGap;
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
  const hasEnds = (part: readonly Row[]): boolean => holds(part, 'C') && holds(part, 'T');
  return seamsIn(rows).find(
    (y) => isOuterWall(rows[y - 1]) && hasEnds(rows.slice(0, y)) && hasEnds(rows.slice(y)),
  );
}
