// Finds and names what keeps the hunter from a place.
import type { Culprit } from './faults.ts';
import { spread } from './grid/flood.ts';
import { BARRIERS, type Reach } from './reach.ts';
import { TILE } from './terrain.ts';

/** What is added to the obstacles to look through, so that the one easiest to move gets the blame. */
const SUSPECTS: readonly (readonly number[])[] = [
  [TILE.floor, TILE.cracked, TILE.plainDoor],
  [TILE.door, TILE.gate],
  [TILE.crate, TILE.jar],
  [TILE.cabinet, TILE.grille],
  Object.values(TILE),
];

/** The cell at which the hunter's way to the nearest of `goals` is stopped. */
export function findObstacle({ terrain, cameFrom, twins }: Reach, goals: readonly number[]): number {
  const { tiles, width } = terrain;
  // A step through the grid's side would come out on the other.
  const isOnSide = (cell: number): boolean => (cell + 1) % width < 2;
  const passable = new Set<number>();
  // Each search starts from all that the last one reached, so it blames the thinnest obstacle of its kind.
  let searched: ArrayLike<number> = goals;
  for (const suspects of SUSPECTS) {
    for (const tile of suspects) passable.add(tile);
    let obstacle = 0;
    searched = spread(terrain, searched, (cell, from) => {
      if (cameFrom[cell] && !twins.has(cell)) obstacle ||= from;
      return !obstacle && passable.has(tiles[cell]) && !isOnSide(cell);
    }).cells;
    if (obstacle) return obstacle;
  }
  return goals[0];
}

export function obstacleAt({ terrain, barrierAt, twins }: Reach, cell: number): Culprit {
  const barrier = BARRIERS[Math.log2(barrierAt(cell))];
  if (barrier && barrier.lock !== 'alarm')
    return barrier.piece === 'door' ? barrier.lock : `gate ${barrier.lock}`;
  const solid = (['crate', 'jar', 'cabinet', 'grille'] as const).find(
    (name) => terrain.tiles[cell] === TILE[name],
  );
  return solid ?? (twins.has(cell) ? 'teleporter' : 'wall');
}
