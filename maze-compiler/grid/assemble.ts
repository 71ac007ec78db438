// Reads a closed grid out into the rows and lists of a maze.
import type { Report } from '../diagnostic.ts';
import { type Cell, ROW_SYMBOL } from '../maze.ts';
import type { Legend } from '../text/legend.ts';
import { type Lists, LISTS, rowOf } from '../things.ts';
import { cellsOf, type Grid, KIND, LISTED_KINDS } from './classify.ts';
import { cellAt, MARGIN, placeOf, symbolAt } from './raster.ts';

/** The part of a grid that becomes the maze. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const { floor, wall, post, cracked, door, cabinet } = ROW_SYMBOL;
/** Indexed by `KIND`. */
const ROW_CODES = new TextEncoder().encode(
  [floor, floor, floor, cracked, door, cabinet, wall, wall, post, wall, wall].join(''),
);

/** The drawing, and a line of wall more on each side where something other than wall is on its edge. */
export function frameOf(grid: Grid): Frame {
  const [width, height] = [grid.columns.length, grid.lines.length];
  const padding = (first: number, step: number, count: number): number => {
    for (let at = 0; at < count; at++) if (grid.kinds[first + at * step] < KIND.poster) return 1;
    return 0;
  };
  const left = padding(cellAt(grid, 0, 0), grid.width, height);
  const top = padding(cellAt(grid, 0, 0), 1, width);
  const right = padding(cellAt(grid, width - 1, 0), grid.width, height);
  const bottom = padding(cellAt(grid, 0, height - 1), 1, width);
  return {
    left: MARGIN - left,
    top: MARGIN - top,
    width: left + width + right,
    height: top + height + bottom,
  };
}

export function toCell(grid: Grid, frame: Frame, index: number): Cell {
  return { x: (index % grid.width) - frame.left, y: Math.floor(index / grid.width) - frame.top };
}

export function assembleRows({ kinds, width }: Grid, frame: Frame): string[] {
  const decoder = new TextDecoder();
  const row = new Uint8Array(frame.width);
  return Array.from({ length: frame.height }, (_, y) => {
    const start = (frame.top + y) * width + frame.left;
    for (let x = 0; x < row.length; x++) row[x] = ROW_CODES[kinds[start + x]];
    return decoder.decode(row);
  });
}

export function assembleLists(grid: Grid, frame: Frame, legend: Legend, report: Report): Lists {
  const lists: Record<string, unknown[]> = Object.fromEntries(LISTS.map((name) => [name, []]));
  const teleporters = new Map<string, number[]>();
  for (const kind of LISTED_KINDS) {
    for (const index of cellsOf(grid.kinds, kind)) {
      const symbol = symbolAt(grid, index);
      const { type, ...details } = legend.get(symbol) ?? { type: 'poster' };
      const { list } = rowOf(type);
      if (type === 'teleporter') {
        if (!teleporters.get(symbol)?.push(index)) teleporters.set(symbol, [index]);
      } else if (list) lists[list].push(Object.assign(toCell(grid, frame, index), details));
    }
  }
  // In the order of their digits, so that plans number them as the author did.
  for (const [digit, ends] of [...teleporters].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (ends.length === 2)
      lists.teleporters.push([toCell(grid, frame, ends[0]), toCell(grid, frame, ends[1])]);
    else
      report.add(placeOf(grid, ends[0]), { cause: 'unpaired-teleporter', symbol: digit, count: ends.length });
  }
  return lists as unknown as Lists;
}
