// Checks that a maze is within the limits and can be won, whether it came from text or from JSON, and
// says what is in the way when it cannot.
import type { Offer, Span, Report } from './diagnostic.ts';
import type { Culprit } from './faults.ts';
import { spread, stepsIn } from './grid/flood.ts';
import { type Cell, LIMITS, type Maze } from './maze.ts';
import { cellOf, indexOf, type Reach } from './reach.ts';
import { solve } from './solve.ts';
import { TILE } from './terrain.ts';

/** Finds a cell in the file that the maze came from. */
interface Locator {
  placeOf(cell: Cell): Span;
  /** How a message points at a second cell, where that may hold nothing that the file names. */
  pointAt?(cell: Cell): Cell;
}

/** Reports a maze with a side past the limit, and returns whether it has one. */
export function refuseSize(width: number, height: number, place: Span, report: Report): boolean {
  if (width <= LIMITS.side && height <= LIMITS.side) return false;
  report.add(place, { cause: 'long-side', side: width > LIMITS.side ? 'width' : 'height' });
  return true;
}

/** Ever larger sets of obstacles to look through, so that the one easiest to move gets the blame. */
const SUSPECTS: readonly (readonly number[])[] = [
  [],
  [TILE.door],
  [TILE.door, TILE.crate],
  [TILE.door, TILE.crate, TILE.cabinet],
  Object.values(TILE),
];

/** The cell at which the hunter's way to `goal` is stopped. */
function findObstacle({ terrain, cameFrom, twins }: Reach, goal: number): number {
  const { tiles, width } = terrain;
  // A step through the grid's side would come out on the other.
  const isOnSide = (cell: number): boolean => (cell + 1) % width < 2;
  // Each search starts from all that the last one reached, so it blames the thinnest obstacle of its kind.
  let searched: ArrayLike<number> = [goal];
  for (const suspects of SUSPECTS) {
    const passable = new Set([TILE.floor, TILE.cracked, ...suspects]);
    let obstacle = 0;
    searched = spread(terrain, searched, (cell, from) => {
      if (cameFrom[cell] && !twins.has(cell)) obstacle ||= from;
      return !obstacle && passable.has(tiles[cell]) && !isOnSide(cell);
    }).cells;
    if (obstacle) return obstacle;
  }
  return goal;
}

function obstacleAt({ terrain, lockAt, twins }: Reach, cell: number): Culprit {
  if (terrain.tiles[cell] === TILE.crate) return 'crate';
  if (terrain.tiles[cell] === TILE.cabinet) return 'cabinet';
  return lockAt.get(cell) ?? (twins.has(cell) ? 'teleporter' : 'wall');
}

/** `offers` are what would open the way, should it be blocked. */
export function checkMaze(maze: Maze, locator: Locator, report: Report, offers?: readonly Offer[]): void {
  const { errands, reach } = solve(maze);
  const isReached = (cell: Cell): boolean => reach.cameFrom[indexOf(maze, cell)] > 0;
  if (errands.length === 0) {
    const cell = findObstacle(reach, indexOf(maze, maze.treasure));
    const obstacle = obstacleAt(reach, cell);
    const at = locator.pointAt?.(cellOf(maze, cell)) ?? locator.placeOf(cellOf(maze, cell));
    // All that shares the treasure's side would be reported too, to no purpose.
    return report.add(locator.placeOf(maze.treasure), { cause: 'unreachable', obstacle, at }, offers);
  }
  for (const guardian of maze.guardians) {
    if (!isReached(guardian)) report.add(() => locator.placeOf(guardian), { cause: 'walled-in' });
  }
  const isBlocked = (cell: number): boolean => !reach.cameFrom[cell] && !reach.twins.has(cell);
  for (const end of maze.teleporters.flat()) {
    if (isReached(end) && stepsIn(maze).every((step) => isBlocked(indexOf(maze, end) + step)))
      report.add(() => locator.placeOf(end), { cause: 'teleporter-trap' });
  }
}
