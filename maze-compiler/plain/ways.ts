// Questions that only a walk over the drawing answers: which mark is a printed solution, and which of
// two symbols is the floor.
import { flood, stepsIn } from '../grid/flood.ts';
import { BLANK, isInMargin, type Sheet } from '../grid/sheet.ts';

/** A solution may be drawn with one mark, or with one of these sets. */
const SETS_OF_MARKS = ['<>^vV←↑→↓', '+-|'];
/** Fewer may be a cracked wall or some crates. */
const FEWEST_MARKS = 3;

/** The first cell that holds one of `symbols`, or -1. */
export function findSymbol({ symbols: cells }: Sheet, symbols: readonly string[]): number {
  return symbols.map((symbol) => cells.indexOf(symbol.charCodeAt(0))).find((cell) => cell >= 0) ?? -1;
}

/** Whether marks lead from a cell of `from` to one of `to`, in straight steps over spaces of up to `reach`. */
function leads(
  sheet: Sheet,
  marks: string,
  from: readonly number[],
  to: readonly number[],
  reach: number,
): boolean {
  const { symbols } = sheet;
  const [seen, goals, steps] = [new Set(from), new Set(to), stepsIn(sheet)];
  let isThere = false;
  for (const cell of seen) {
    for (const step of steps) {
      let next = cell + step;
      for (let far = 1; far < reach && symbols[next] === BLANK && !goals.has(next); far++) next += step;
      isThere ||= goals.has(next);
      if (marks.includes(String.fromCharCode(symbols[next]))) seen.add(next);
    }
  }
  return isThere && seen.size - from.length >= FEWEST_MARKS;
}

/** The marks, among `candidates`, of a solution that is printed from one end to the other. */
export function findSolution(
  sheet: Sheet,
  candidates: readonly string[],
  [from, to]: readonly (readonly number[])[],
  reach: number,
): string {
  const sets = SETS_OF_MARKS.map((set) => candidates.filter((symbol) => set.includes(symbol)).join(''));
  return [...sets, ...candidates].find((marks) => marks && leads(sheet, marks, from, to, reach)) ?? '';
}

/** The regions of a grid in which `wall` is the wall, as each cell's region from 1, and each region's size. */
function regionsOf(sheet: Sheet, wall: string): { regions: Int32Array; sizes: number[] } {
  const { symbols } = sheet;
  const [regions, sizes, code] = [new Int32Array(symbols.length), [0], wall.charCodeAt(0)];
  const enter = (cell: number): boolean =>
    regions[cell] === 0 &&
    symbols[cell] !== code &&
    symbols[cell] !== BLANK &&
    (regions[cell] = sizes.length) > 0;
  for (let cell = 0; cell < symbols.length; cell++) {
    if (enter(cell) && !isInMargin(sheet, cell)) sizes.push(flood(sheet, [cell], enter).length);
  }
  return { regions, sizes };
}

/** Whether a grid makes a better maze with `floor` as its wall. `ends` holds the cells of both ends, or none. */
export function seemsInverse(sheet: Sheet, wall: string, floor: string, ends: readonly number[]): boolean {
  const merit = (symbol: string): number => {
    const { regions, sizes } = regionsOf(sheet, symbol);
    if (ends.length > 0) return Number(regions[ends[0]] === regions[ends[1]]);
    const [largest, open] = [sizes.reduce((a, b) => Math.max(a, b)), sizes.reduce((a, b) => a + b)];
    // A maze's floor is in one piece, and is no small part of it.
    return largest < (sheet.columns.length * sheet.lines.length) / 5 ? 0 : largest / open;
  };
  const asRead = merit(wall);
  return asRead < 0.9 && merit(floor) > asRead;
}
