// Checks that a closed maze can be won, whether it came from text or from JSON, and says what is in
// the way when it cannot.
import type { Place, Report } from './diagnostic.ts';
import { flood, stepsIn } from './grid/flood.ts';
import { type Cell, type Maze } from './maze.ts';
import { cellOf, explore, indexOf, type Reach } from './reach.ts';
import { TILE } from './terrain.ts';

/** Finds a cell in the file that the maze came from. */
export interface Locator {
  placeOf(cell: Cell): Place;
  /** The words with which a message points at a second cell, such as "line 3, column 7". */
  describe(cell: Cell): string;
}

/** Ever larger sets of obstacles to look through, so that the one easiest to move gets the blame. */
const SUSPECTS: readonly (readonly number[])[] = [
  [],
  [TILE.door],
  [TILE.door, TILE.crate],
  [TILE.door, TILE.crate, TILE.cabinet],
  [TILE.door, TILE.crate, TILE.cabinet, TILE.wall],
];

/** The cell at which the hunter's way to `goal` is stopped. */
function findObstacle({ terrain, cameFrom, twins }: Reach, goal: number): number {
  const { tiles, width } = terrain;
  // A step through the grid's side would come out on the other.
  const isOnSide = (cell: number): boolean => (cell + 1) % width < 2;
  const seen = new Uint8Array(tiles.length);
  // Each search starts from all that the last one reached, so it blames the thinnest obstacle of its kind.
  let searched: ArrayLike<number> = [goal];
  seen[goal] = 1;
  for (const suspects of SUSPECTS) {
    const passable = new Set([TILE.floor, TILE.cracked, ...suspects]);
    let obstacle = 0;
    searched = flood(terrain, searched, (cell, from) => {
      if (cameFrom[cell] && !twins.has(cell)) obstacle ||= from;
      return !obstacle && !seen[cell] && passable.has(tiles[cell]) && !isOnSide(cell) && (seen[cell] = 1) > 0;
    });
    if (obstacle) return obstacle;
  }
  return goal;
}

function explainObstacle(maze: Maze, reach: Reach, obstacle: number): [what: string, help: string] {
  const tile = reach.terrain.tiles[obstacle];
  if (tile === TILE.crate) return ['a crate', 'crates cannot be pushed or climbed; move it'];
  if (tile === TILE.cabinet) return ['a cabinet', 'cabinets are solid; move it'];
  const lock = maze.doors.find((door) => indexOf(maze, door) === obstacle)?.lock;
  if (lock)
    return [
      `a ${lock} door`,
      `put a ${lock} key, or a cabinet that opens ${lock}, within the hunter's reach`,
    ];
  if (reach.twins.has(obstacle))
    return ['a teleporter', 'leave floor beside its twin, to step off and back on'];
  return ['a wall', 'open a way through, crack the wall with `*`, or add a pair of teleporters'];
}

export function checkMaze(maze: Maze, locator: Locator, report: Report): void {
  const reach = explore(maze, maze.hunter);
  const isReached = (cell: Cell): boolean => reach.cameFrom[indexOf(maze, cell)] > 0;
  if (!isReached(maze.treasure)) {
    const obstacle = findObstacle(reach, indexOf(maze, maze.treasure));
    const [what, help] = explainObstacle(maze, reach, obstacle);
    const where = locator.describe(cellOf(maze, obstacle));
    const message = `the hunter cannot reach the treasure: ${what} is in the way at ${where}`;
    // All that shares the treasure's side would be reported too, to no purpose.
    return report.error('unreachable', locator.placeOf(maze.treasure), message, help);
  }
  for (const guardian of maze.guardians) {
    if (isReached(guardian) || report.skips('walled-in')) continue;
    const message = 'this guardian is walled in, and can never meet the hunter';
    report.warn('walled-in', locator.placeOf(guardian), message, 'open a way to it, or move it');
  }
  for (const end of maze.teleporters.flat()) {
    const isBlocked = (step: number): boolean => {
      const beside = indexOf(maze, end) + step;
      return !reach.cameFrom[beside] && !reach.twins.has(beside);
    };
    if (!isReached(end) || !stepsIn(maze).every(isBlocked) || report.skips('teleporter-trap')) continue;
    const message = 'whoever arrives at this teleporter can never step off it';
    report.warn('teleporter-trap', locator.placeOf(end), message, 'leave floor beside it');
  }
}
