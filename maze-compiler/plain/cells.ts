// The first reader of plain mazes: a grid of cells, in which one symbol is wall and one is floor.
import { firmly, type Legend } from '../text/legend.ts';
import {
  type Census,
  commonestFirst,
  countSymbols,
  findBreaks,
  restoreBlankRows,
  type Row,
  widthOf,
  withRowsOfSpaces,
} from '../text/rows.ts';
import type { Drawing } from './drawing.ts';
import { isOuterWall } from './seams.ts';
import { undoubled } from './separators.ts';

/** What is floor even where the border is made of it. */
const ALWAYS_FLOOR = ' .-_·';
/** In a grid with no border, one of each of these settles which is which. */
const LIKELY_WALL = '1Xx*%@W█▓■⬛';
const LIKELY_FLOOR = `${ALWAYS_FLOOR}0Oo░□⬜`;

/** The symbol that goes around the drawing, if one does. */
function findBorder(rows: readonly Row[]): string | undefined {
  const [top, bottom] = [rows[0], rows[rows.length - 1]].map(({ text }) => text.replaceAll(' ', ''));
  const sides = rows.slice(1, -1).map(({ text }) => text.trimStart().charAt(0) + text.slice(-1));
  const text = top + sides.join('') + bottom;
  const census = countSymbols([{ text }]);
  const [symbol] = commonestFirst(census);
  const others = text.length - (census.get(symbol) ?? 0);
  // A field with no border has floor along most of its edge, so all but its ways in and out must be wall.
  const allowed = Math.min(4, text.length / 4);
  const hasCorners = [top, bottom].every((row) => row.startsWith(symbol) && row.endsWith(symbol));
  return others <= allowed && hasCorners && !ALWAYS_FLOOR.includes(symbol) ? symbol : undefined;
}

/** The two commonest symbols. */
const pairIn = (census: Census): string[] => [...commonestFirst(census), ' '].slice(0, 2);

const isFloor = (symbol: string, declared: Legend): boolean =>
  declared.get(symbol)?.type === 'floor' || ' .'.includes(symbol);

/** Nothing, where it would be a guess. */
function findWall(census: Census, border: string | undefined, declared: Legend): string | undefined {
  const pair = pairIn(census);
  const firm = firmly(declared);
  const typeOf = (symbol: string): string | undefined => firm.get(symbol)?.type;
  const told = pair.find((symbol) => typeOf(symbol) === 'wall');
  if (told) return told;
  const other = (symbol: string): string => pair.find((each) => each !== symbol) ?? ' ';
  // Dashes with posts are lines, which the other reader takes.
  const neverWall = census.has('+') ? ALWAYS_FLOOR : ' ._·';
  return [
    pair.find((symbol) => symbol === '#'),
    border,
    census.has('#') ? '#' : undefined,
    [...declared.keys()].find((symbol) => typeOf(symbol) === 'wall' && census.has(symbol)),
    pair.find((symbol) => LIKELY_WALL.includes(symbol) && LIKELY_FLOOR.includes(other(symbol))),
    pair.find((symbol) => !neverWall.includes(symbol) && isFloor(other(symbol), declared)),
  ].find((symbol) => symbol && (typeOf(symbol) ?? 'wall') === 'wall');
}

/** The commonest symbol that is not wall. Beside `#`, any space or dot is floor enough. */
function findFloor(wall: string, census: Census, declared: Legend): string {
  const otherBit = { 0: '1', 1: '0' }[wall];
  if (otherBit && census.has(otherBit)) return otherBit;
  const others = commonestFirst(census).filter((symbol) => symbol !== wall && symbol !== '#');
  const floors = others.filter((symbol) => isFloor(symbol, declared));
  const isSure = (symbol: string): boolean =>
    floors.includes(symbol) ||
    (!declared.has(symbol) && (census.get(symbol) ?? 0) > (LIKELY_FLOOR.includes(symbol) ? 0 : 2));
  const sure = wall === '#' && floors.length > 0 ? floors : others.filter(isSure);
  // A printed solution may take up more cells than the floor that is left.
  return sure.find((symbol) => !/[*~+@]/.test(symbol)) ?? sure[0] ?? ' ';
}

/**
 * Where floor is a space, a corridor that is open at both ends is a blank line. It is told from a stray one
 * by the rows of posts on either side, or by there being no outer wall for it to break.
 */
function withCorridors(rows: readonly Row[], wall: string): readonly Row[] {
  const breaks = new Set([...findBreaks(rows)].filter((y) => !Number.isNaN(rows[y].spacesAbove)));
  if (breaks.size === 0) return rows;
  if (!isOuterWall(rows[0]) && !isOuterWall(rows[rows.length - 1]))
    return restoreBlankRows(rows, (y) => breaks.has(y));
  if ((rows.length + breaks.size) % 2 === 0) return rows;
  const hasPosts = ({ text }: Row): boolean =>
    text.length % 2 === 1 && text.split('').every((symbol, x) => x % 2 === 1 || symbol === wall);
  const corridors = [...breaks].filter(
    (y, above) => (y + above) % 2 === 1 && hasPosts(rows[y - 1]) && hasPosts(rows[y]),
  );
  return restoreBlankRows(rows, (y) => corridors.includes(y));
}

/** Nothing, if the rows are no grid of walls and floor. */
export function readCells(typed: readonly Row[], declared: Legend): Drawing | undefined {
  const census = countSymbols(typed);
  const pair = pairIn(census);
  const border = findBorder(typed);
  const cells = typed.reduce((sum, { text }) => sum + text.length, 0);
  const share = pair.reduce((sum, symbol) => sum + (census.get(symbol) ?? 0), 0) / cells;
  const wall = findWall(census, border, declared);
  const isPlain = wall === '#' || (wall !== undefined && (wall === border || declared.has(wall)));
  if (widthOf(typed) < (wall === '#' ? 2 : 3) || (!isPlain && share < 0.7)) return undefined;
  if (!wall) return { dialect: 'blocks', rows: typed, census, wall: pair[0], floor: pair[1], doubt: 'sure' };

  const floor = findFloor(wall, census, declared);
  const spaced = floor === ' ' ? withCorridors(withRowsOfSpaces(typed), wall) : typed;
  // Each `#` is a cell, as each stroke is in Dédale's own drawings.
  const rows = wall === '#' ? spaced : undoubled(spaced, wall, floor);
  // The border of a field may be all floor, so only a usual wall on a usual floor needs no second look.
  const isUsual =
    LIKELY_WALL.includes(wall) && LIKELY_FLOOR.includes(floor) && (wall !== '1' || border === '1');
  const isSure =
    isUsual || wall === '#' || floor === '.' || census.has(' ') || declared.has(wall) || declared.has(floor);
  const doubt = isSure ? undefined : 'possible';
  return { dialect: 'blocks', rows, census: rows === spaced ? census : undefined, wall, floor, doubt };
}
