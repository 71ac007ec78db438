// The way from the hunter to the treasure, for drawing on a plan.
import type { Cell, Lock, Maze } from './maze.ts';
import { cellOf, explore, indexOf, type Reach } from './reach.ts';

/** The cells after the start of `reach`, up to `goal`. A teleporter's two ends follow one another. */
function walkTo({ cameFrom, twins }: Reach, goal: number): number[] {
  const cells = [];
  for (let cell = goal; cameFrom[cell] && cameFrom[cell] !== cell; cell = cameFrom[cell]) {
    cells.push(cell);
    const twin = twins.get(cell);
    if (twin !== undefined) cells.push(twin);
  }
  return cells.toReversed();
}

/**
 * The shortest walk, from cell to 4-neighbour cell or through a teleporter; cracked walls count as
 * floor. Where it meets a locked door, it first fetches the nearest means of opening it. Empty if the
 * treasure cannot be reached.
 */
export function shortestRoute(maze: Maze): Cell[] {
  const locks = new Map(maze.doors.map((door) => [indexOf(maze, door), door.lock]));
  const treasure = indexOf(maze, maze.treasure);
  const open = new Set<Lock>();
  let route = [indexOf(maze, maze.hunter)];
  while (route.at(-1) !== treasure) {
    const reach = explore(maze, cellOf(maze, route[route.length - 1]), open);
    if (!reach.cameFrom[treasure]) return [];
    // Work back from the treasure to the first errand that no shut door is in the way of.
    let leg = walkTo(reach, treasure);
    let errand: Lock | undefined;
    for (;;) {
      const shut = leg.map((cell) => locks.get(cell)).find((lock) => lock && !open.has(lock));
      if (!shut) break;
      errand = shut;
      leg = walkTo(reach, reach.openedFrom.get(shut) ?? 0);
    }
    if (errand) open.add(errand);
    route = route.concat(leg);
  }
  return route.map((cell) => cellOf(maze, cell));
}
