// Questions that only a walk over the drawing answers: which mark is a printed solution, and which of
// two symbols is the floor.
import { findLargest, spread, stepsIn } from '../grid/flood.ts';
import { BLANK, isInMargin, type Raster, symbolAt } from '../grid/raster.ts';
import type { Interpretation } from './interpretation.ts';

/** A solution may be drawn with one mark, or with one of these sets. */
const SETS_OF_MARKS = ['<>^vV←↑→↓', '+-|'];
/** Fewer may be a cracked wall or some crates. */
const FEWEST_MARKS = 3;

/** The first cell that holds one of `symbols`, or -1. */
export function findSymbol({ symbols: cells }: Raster, symbols: readonly string[]): number {
  return symbols.map((symbol) => cells.indexOf(symbol.charCodeAt(0))).find((cell) => cell >= 0) ?? -1;
}

/** The cells of the start, and those of the end. */
type Ends = readonly (readonly number[])[];

/** Whether marks lead from one end to the other, in straight steps over spaces of up to `reach`. */
function leads(raster: Raster, marks: string, [from, to]: Ends, reach: number): boolean {
  const { symbols } = raster;
  const [starts, seen, goals, steps] = [new Set(from), new Set(from), new Set(to), stepsIn(raster)];
  let isThere = false;
  for (const cell of seen) {
    for (const step of steps) {
      let next = cell + step;
      for (let far = 1; far < reach && symbols[next] === BLANK && !goals.has(next); far++) next += step;
      isThere ||= goals.has(next) && !starts.has(cell);
      if (marks.includes(symbolAt(raster, next))) seen.add(next);
    }
  }
  return isThere && seen.size - from.length >= FEWEST_MARKS;
}

/** The marks, among `candidates`, of a solution that is printed from one end to the other. */
export function findSolution(raster: Raster, candidates: string[], ends: Ends, reach: number): string {
  const sets = SETS_OF_MARKS.map((set) => candidates.filter((symbol) => set.includes(symbol)).join(''));
  return [...sets, ...candidates].find((marks) => marks && leads(raster, marks, ends, reach)) ?? '';
}

/** The share of the floor that is in one piece, if `wall` is the wall; or 0, if that piece is a small part of the grid. */
function wholeness(raster: Raster, wall: string): number {
  const { symbols, columns, lines } = raster;
  const code = wall.charCodeAt(0);
  const solid = symbols.map((symbol) => Number(symbol === code || symbol === BLANK));
  const [largest, open] = findLargest(raster, solid);
  return largest.length < (columns.length * lines.length) / 5 ? 0 : largest.length / open;
}

/** Whether a grid makes a better maze with its floor as its wall. `ends` holds the cells of both ends, or none. */
export function seemsInverse({ raster, drawing, gaps }: Interpretation, ends: number[]): boolean {
  const { wall = '#', floor = ' ' } = drawing;
  // Floor that breaks the border beside an end may be the walls of a field, which is a maze both ways round.
  const isBroken = wall !== '1' && gaps.some(({ cells }) => cells.length > 1);
  if (ends.length > 0 && !areJoined(raster, floor, ends)) return false;
  if (ends.length > 0 && (isBroken || !areJoined(raster, wall, ends))) return true;
  const asRead = wholeness(raster, wall);
  return asRead < 0.9 && wholeness(raster, floor) > asRead;
}

/** Whether two cells are joined by a way on which no cell is `wall`. */
export function areJoined(raster: Raster, wall: string, [from, to]: readonly number[]): boolean {
  const code = wall.charCodeAt(0);
  const isOpen = (cell: number): boolean => raster.symbols[cell] !== code && !isInMargin(raster, cell);
  return spread(raster, [from], isOpen).has[to] > 0;
}
