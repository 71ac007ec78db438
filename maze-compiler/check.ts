// Checks that a closed maze can be won, whether it came from text or from JSON, and says what is in
// the way when it cannot.
import type { Offer, Place, Report } from './diagnostic.ts';
import type { Obstacle } from './faults.ts';
import { flood, stepsIn } from './grid/flood.ts';
import { type Cell, type Maze } from './maze.ts';
import { cellOf, indexOf, type Reach } from './reach.ts';
import { solve } from './solve.ts';
import { TILE } from './terrain.ts';

/** Finds a cell in the file that the maze came from. */
export interface Locator {
  placeOf(cell: Cell): Place;
  /** How a message points at a second cell, which may hold nothing that the file names. */
  pointAt(cell: Cell): Place | Cell;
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

function obstacleAt(maze: Maze, reach: Reach, cell: number): Obstacle {
  const tile = reach.terrain.tiles[cell];
  if (tile === TILE.crate) return 'crate';
  if (tile === TILE.cabinet) return 'cabinet';
  const lock = maze.doors.find((door) => indexOf(maze, door) === cell)?.lock;
  return lock ?? (reach.twins.has(cell) ? 'teleporter' : 'wall');
}

/** `offers` are what would open the way, should it be blocked. */
export function checkMaze(maze: Maze, locator: Locator, report: Report, offers?: readonly Offer[]): void {
  const { errands, reach } = solve(maze);
  const isReached = (cell: Cell): boolean => reach.cameFrom[indexOf(maze, cell)] > 0;
  if (errands.length === 0) {
    const cell = findObstacle(reach, indexOf(maze, maze.treasure));
    const [obstacle, at] = [obstacleAt(maze, reach, cell), locator.pointAt(cellOf(maze, cell))];
    // All that shares the treasure's side would be reported too, to no purpose.
    return report.add(locator.placeOf(maze.treasure), { cause: 'unreachable', obstacle, at }, offers);
  }
  for (const guardian of maze.guardians) {
    if (!isReached(guardian)) report.add(() => locator.placeOf(guardian), { cause: 'walled-in' });
  }
  for (const end of maze.teleporters.flat()) {
    const isBlocked = (step: number): boolean => {
      const beside = indexOf(maze, end) + step;
      return !reach.cameFrom[beside] && !reach.twins.has(beside);
    };
    if (isReached(end) && stepsIn(maze).every(isBlocked))
      report.add(() => locator.placeOf(end), { cause: 'teleporter-trap' });
  }
}
