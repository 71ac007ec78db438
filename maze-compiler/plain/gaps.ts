// The openings in the border of a plain maze, which are its way in and its way out where no letter is.
import type { Report } from '../diagnostic.ts';
import { sidesOf } from '../grid/edge.ts';
import { stepsIn } from '../grid/flood.ts';
import { type End, ROLES } from '../grid/markers.ts';
import { BLANK, isInMargin, pieceAt, placeOf, type Raster, symbolAt } from '../grid/raster.ts';
import type { Meaning } from '../things.ts';
import type { Interpretation } from './interpretation.ts';
import { isSetInWall } from './rooms.ts';

export interface Gap {
  readonly cells: readonly number[];
  /** The first of them from which one can walk in, and the step that does. */
  readonly entry: number;
  readonly inward: number;
}

/** Stand for the ends in gaps. No drawing holds them. */
const END_SYMBOLS = { hunter: '\u0001', treasure: '\u0002' };
export const ENDS_IN_GAPS = ROLES.map((type): [string, Meaning] => [END_SYMBOLS[type], { type }]);

/** In reading order. */
export function findGaps(raster: Raster, isWall: (symbol: string) => boolean): Gap[] {
  const isOpen = (cell: number): boolean => !isWall(symbolAt(raster, cell));
  // Each side starts with a corner, from which there is no step inward.
  const border = sidesOf(raster).flatMap(({ cells, inward }) =>
    cells.slice(0, -1).map((cell, at) => [cell, at > 0 ? inward : 0]),
  );
  const firstWall = border.findIndex(([cell]) => !isOpen(cell));
  const start = Math.max(0, firstWall);
  const runs: (typeof border)[] = [[]];
  for (const each of [...border.slice(start), ...border.slice(0, start)]) {
    if (isOpen(each[0])) runs[runs.length - 1].push(each);
    else if (runs[runs.length - 1].length > 0) runs.push([]);
  }
  const gaps = runs.flatMap((run) => {
    const ways = run.filter(([cell, inward]) => inward !== 0 && isOpen(cell + inward));
    if (ways.length === 0) return [];
    const [entry, inward] = ways.reduce((a, b) => (b[0] < a[0] ? b : a));
    return { cells: run.map(([cell]) => cell), entry, inward };
  });
  return gaps.sort((a, b) => a.entry - b.entry);
}

const isEnd = (raster: Raster, cell: number): boolean => ROLES.some((role) => pieceAt(raster, cell) === role);

/** Whether a gap is plain floor, is no whole side, and has no marker behind it. */
export function isVacant(raster: Raster, { cells, entry, inward }: Gap): boolean {
  const isFloor = (cell: number): boolean =>
    raster.symbols[cell] === BLANK || pieceAt(raster, cell) === 'floor';
  const widest = Math.max(3, (Math.abs(inward) === 1 ? raster.lines : raster.columns).length / 2);
  return cells.length <= widest && cells.every(isFloor) && !isEnd(raster, entry + inward);
}

/** The ends that `gaps` stand for: all that are `missing`, if there are just as many gaps. */
function rolesOf(raster: Raster, gaps: Gap[], missing: readonly End[], report: Report): readonly End[] {
  if (gaps.length !== missing.length) return [];
  if (gaps.length === 1)
    report.add(placeOf(raster, gaps[0].entry), { cause: 'end-in-gap', role: missing[0] });
  return missing;
}

/** In a grid of cells, stands the missing ends in the vacant gaps, and walls those from behind. Returns the others. */
export function standInGaps(maze: Interpretation, missing: readonly End[], report: Report): readonly Gap[] {
  const { raster, gaps } = maze;
  const { wall = '#' } = maze.drawing;
  const unmarked = gaps.filter(
    (gap) => ![...gap.cells, gap.entry + gap.inward].some((cell) => isEnd(raster, cell)),
  );
  const areVacant = unmarked.every((gap) => isVacant(raster, gap));
  const roles = areVacant ? rolesOf(raster, unmarked, missing, report) : [];
  roles.forEach((role, rank) => {
    const { cells, entry } = unmarked[rank];
    const behind = cells.flatMap((cell) => stepsIn(raster).map((step) => cell + step));
    for (const cell of behind) if (isInMargin(raster, cell)) raster.symbols[cell] = wall.charCodeAt(0);
    raster.symbols[entry] = END_SYMBOLS[role].charCodeAt(0);
  });
  return roles.length > 0 ? [] : unmarked;
}

/** Closes the outer wall of a redrawn lattice, and stands the missing ends in the rooms behind its gaps. */
export function closeLattice(raster: Raster, missing: readonly End[], report: Report): void {
  const { symbols, legend } = raster;
  const roomBehind = ({ cells, inward }: Gap): number[] =>
    [inward, 2 * inward].flatMap((step) => cells.toSorted((a, b) => a - b).map((cell) => cell + step));
  const gaps = findGaps(raster, (symbol) =>
    legend.has(symbol) ? isSetInWall(legend, symbol) : symbol !== ' ',
  );
  const unmarked = gaps.filter((gap) => !roomBehind(gap).some((cell) => isEnd(raster, cell)));
  const roles = rolesOf(raster, unmarked, missing, report);
  for (const gap of gaps) {
    const stroke = Math.abs(gap.inward) === 1 ? '|' : '-';
    for (const cell of gap.cells) symbols[cell] = stroke.charCodeAt(0);
    const role: End | undefined = roles[unmarked.indexOf(gap)];
    const free = roomBehind(gap).find((cell) => symbols[cell] === BLANK);
    if (role && free !== undefined) {
      symbols[free] = END_SYMBOLS[role].charCodeAt(0);
      raster.moved.set(free, placeOf(raster, gap.entry));
    } else if (unmarked.includes(gap)) report.add(placeOf(raster, gap.entry), { cause: 'gap', stroke });
  }
}
