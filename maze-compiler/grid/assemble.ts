// Reads a closed grid out into the rows and lists of a plan.
import type { Report } from '../diagnostic.ts';
import { type Cell, type FloorPlan, MAZE_FORMAT, ROW_SYMBOL } from '../maze.ts';
import type { MazeSettings } from '../text/settings.ts';
import { type Lists, LISTS, rowOf } from '../things.ts';
import { cellsOf, type Grid, isOpen, KIND, LISTED_KINDS } from './classify.ts';
import { sidesOf } from './edge.ts';
import type { Ends } from './markers.ts';
import { MARGIN, placeOf, symbolAt } from './raster.ts';

/** The part of a grid that becomes the maze. */
export interface Crop {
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
export function frameOf(grid: Grid): Crop {
  const isNoWall = (cell: number): boolean => grid.kinds[cell] < KIND.poster;
  const [top, right, bottom, left] = sidesOf(grid).map(({ cells }) => Number(cells.some(isNoWall)));
  const [width, height] = [left + grid.columns.length + right, top + grid.lines.length + bottom];
  return { left: MARGIN - left, top: MARGIN - top, width, height };
}

function toCell(grid: Grid, frame: Crop, index: number): Cell {
  return { x: (index % grid.width) - frame.left, y: Math.floor(index / grid.width) - frame.top };
}

function assembleRows({ kinds, width }: Grid, frame: Crop): string[] {
  const decoder = new TextDecoder();
  const row = new Uint8Array(frame.width);
  return Array.from({ length: frame.height }, (_, y) => {
    const start = (frame.top + y) * width + frame.left;
    for (let x = 0; x < row.length; x++) row[x] = ROW_CODES[kinds[start + x]];
    return decoder.decode(row);
  });
}

/** The pieces that an author may take for something that hangs on a wall, as a poster does. */
const LOOKS_HUNG: readonly string[] = ['lever', 'note', 'gong', 'shrine'];

/** Whether a cell is in a line of wall that runs on at least to one side, with floor before it and behind. */
function breaksWall({ kinds, width }: Grid, cell: number): boolean {
  const isBetween = (along: number, across: number, stroke: number): boolean => {
    const ends = [kinds[cell - along], kinds[cell + along]];
    const isInLine = ends.includes(stroke) && ends.every((kind) => kind === stroke || kind === KIND.post);
    return isInLine && isOpen(kinds[cell - across]) && isOpen(kinds[cell + across]);
  };
  return isBetween(1, width, KIND.dash) || isBetween(width, 1, KIND.bar);
}

function assembleLists(grid: Grid, frame: Crop, report: Report): Lists {
  const lists: Record<string, unknown[]> = Object.fromEntries(LISTS.map((name) => [name, []]));
  const teleporters = new Map<string, number[]>();
  for (const kind of LISTED_KINDS) {
    for (const index of cellsOf(grid.kinds, kind)) {
      const symbol = symbolAt(grid, index);
      const { type, ...details } = grid.legend.get(symbol) ?? { type: 'poster' };
      const { list } = rowOf(type);
      if (LOOKS_HUNG.includes(type) && breaksWall(grid, index))
        report.add(() => placeOf(grid, index), { cause: 'hole-in-wall', symbol });
      if (type === 'teleporter') {
        if (!teleporters.get(symbol)?.push(index)) teleporters.set(symbol, [index]);
      } else if (list) lists[list].push(Object.assign(toCell(grid, frame, index), details));
    }
  }
  // In the order of their digits, so that plans number them as the author did.
  for (const [digit, ends] of [...teleporters].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const count = ends.length;
    if (count === 2) lists.teleporters.push(ends.map((end) => toCell(grid, frame, end)));
    else report.add(placeOf(grid, ends[0]), { cause: 'unpaired-teleporter', symbol: digit, count });
  }
  return lists as unknown as Lists;
}

/** The fields come in the order in which the JSON prints them. */
export function planOf(
  grid: Grid,
  frame: Crop,
  ends: Ends,
  settings: MazeSettings,
  report: Report,
): FloorPlan {
  const { name, theme, goal, lighting, par, parameters } = settings;
  const [hunter, treasure] = ends.map((end) => (end === undefined ? undefined : toCell(grid, frame, end)));
  return {
    format: MAZE_FORMAT,
    ...(name !== undefined && { name }),
    theme,
    goal,
    lighting,
    ...(par !== undefined && { par }),
    parameters,
    width: frame.width,
    height: frame.height,
    rows: assembleRows(grid, frame),
    hunter,
    treasure,
    ...assembleLists(grid, frame, report),
  };
}
