// The openings in the border of a plain maze, which are its way in and its way out where no letter is.
import type { Report } from '../diagnostic.ts';
import { stepsIn } from '../grid/flood.ts';
import { type Role, ROLES } from '../grid/markers.ts';
import { BLANK, cellAt, isInMargin, placeOf, type Raster, symbolAt } from '../grid/raster.ts';
import type { Legend } from '../text/legend.ts';
import type { Meaning } from '../things.ts';

export interface Gap {
  readonly cells: readonly number[];
  /** The first of them from which one can walk in, and the step that does. */
  readonly entry: number;
  readonly inward: number;
}

/** Stand for the ends in gaps. No drawing holds them. */
const END_SYMBOLS = { hunter: '\u0001', treasure: '\u0002' };
export const ENDS_IN_GAPS = ROLES.map((type): [string, Meaning] => [END_SYMBOLS[type], { type }]);

/** The cells of the border, clockwise, each with its step inward. A corner has none. */
function borderOf(raster: Raster): [cell: number, inward: number][] {
  const { width, columns, lines } = raster;
  const sides = [
    [1, width, columns.length],
    [width, -1, lines.length],
    [-1, -width, columns.length],
    [-width, 1, lines.length],
  ];
  let corner = cellAt(raster, 0, 0);
  return sides.flatMap(([along, inward, length]) => {
    const first = corner;
    corner += along * (length - 1);
    return Array.from({ length: length - 1 }, (_, at): [number, number] => [
      first + at * along,
      at ? inward : 0,
    ]);
  });
}

/** In reading order. */
export function findGaps(raster: Raster, isWall: (symbol: string) => boolean): Gap[] {
  const isOpen = (cell: number): boolean => !isWall(symbolAt(raster, cell));
  const border = borderOf(raster);
  const start = Math.max(
    0,
    border.findIndex(([cell]) => !isOpen(cell)),
  );
  const runs: (typeof border)[] = [[]];
  for (const each of [...border.slice(start), ...border.slice(0, start)]) {
    if (isOpen(each[0])) runs[runs.length - 1].push(each);
    else if (runs[runs.length - 1].length > 0) runs.push([]);
  }
  return runs
    .flatMap((run) => {
      const ways = run.filter(([cell, inward]) => inward !== 0 && isOpen(cell + inward));
      if (ways.length === 0) return [];
      const [entry, inward] = ways.reduce((a, b) => (b[0] < a[0] ? b : a));
      return { cells: run.map(([cell]) => cell), entry, inward };
    })
    .sort((a, b) => a.entry - b.entry);
}

const isEnd = (raster: Raster, cell: number, legend: Legend): boolean =>
  ROLES.some((role) => legend.get(symbolAt(raster, cell))?.type === role);

/** Whether a gap is plain floor, is no whole side, and has no marker behind it. */
export function isVacant(raster: Raster, { cells, entry, inward }: Gap, legend: Legend): boolean {
  const isFloor = (cell: number): boolean =>
    raster.symbols[cell] === BLANK || legend.get(symbolAt(raster, cell))?.type === 'floor';
  const widest = Math.max(3, (Math.abs(inward) === 1 ? raster.lines : raster.columns).length / 2);
  return cells.length <= widest && cells.every(isFloor) && !isEnd(raster, entry + inward, legend);
}

/** The ends that `gaps` stand for: all that are `missing`, if there are just as many gaps. */
function rolesOf(raster: Raster, gaps: Gap[], missing: readonly Role[], report: Report): readonly Role[] {
  if (gaps.length !== missing.length) return [];
  if (gaps.length === 1)
    report.add(placeOf(raster, gaps[0].entry), { cause: 'end-in-gap', role: missing[0] });
  return missing;
}

/** In a grid of cells, stands the missing ends in the vacant gaps, and walls those from behind. Returns the others. */
export function standInGaps(
  raster: Raster,
  gaps: readonly Gap[],
  missing: readonly Role[],
  wall: string,
  legend: Legend,
  report: Report,
): readonly Gap[] {
  const unmarked = gaps.filter(
    ({ cells, entry, inward }) => ![...cells, entry + inward].some((cell) => isEnd(raster, cell, legend)),
  );
  const roles = unmarked.every((gap) => isVacant(raster, gap, legend))
    ? rolesOf(raster, unmarked, missing, report)
    : [];
  roles.forEach((role, rank) => {
    const { cells, entry } = unmarked[rank];
    const behind = cells.flatMap((cell) => stepsIn(raster).map((step) => cell + step));
    for (const cell of behind) if (isInMargin(raster, cell)) raster.symbols[cell] = wall.charCodeAt(0);
    raster.symbols[entry] = END_SYMBOLS[role].charCodeAt(0);
  });
  return roles.length > 0 ? [] : unmarked;
}

/** Closes the outer wall of a redrawn lattice, and stands the missing ends in the rooms behind its gaps. */
export function closeLattice(raster: Raster, missing: readonly Role[], legend: Legend, report: Report): void {
  const { symbols } = raster;
  const roomBehind = ({ cells, inward }: Gap): number[] =>
    [inward, 2 * inward].flatMap((step) => cells.toSorted((a, b) => a - b).map((cell) => cell + step));
  const gaps = findGaps(
    raster,
    (symbol) =>
      (symbol !== ' ' && !legend.has(symbol)) || /poster|door|cracked/.test(legend.get(symbol)?.type ?? ''),
  );
  const unmarked = gaps.filter((gap) => !roomBehind(gap).some((cell) => isEnd(raster, cell, legend)));
  const roles = rolesOf(raster, unmarked, missing, report);
  for (const gap of gaps) {
    const stroke = Math.abs(gap.inward) === 1 ? '|' : '-';
    for (const cell of gap.cells) symbols[cell] = stroke.charCodeAt(0);
    const role: Role | undefined = roles[unmarked.indexOf(gap)];
    const free = roomBehind(gap).find((cell) => symbols[cell] === BLANK);
    if (role && free !== undefined) {
      symbols[free] = END_SYMBOLS[role].charCodeAt(0);
      raster.moved.set(free, placeOf(raster, gap.entry));
    } else if (unmarked.includes(gap)) report.add(placeOf(raster, gap.entry), { cause: 'gap', stroke });
  }
}
