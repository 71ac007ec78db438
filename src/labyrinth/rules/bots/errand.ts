// What a bot must do next to win: go for the treasure, or first fetch what opens the way to it. A bot
// knows the plan of the maze, as a player with a map would.
import type { Cabinet, Maze } from '../../../../maze-compiler/maze.ts';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { isShut } from '../barriers.ts';
import type { DistanceField } from '../space/distance-field.ts';
import { indexOf, SIDES } from '../space/grid.ts';
import { WAY, type Ways } from '../space/ways.ts';
import type { World } from '../world.ts';

export interface Errand {
  /** The index of the cell to go to. */
  readonly cell: number;
  /** The cabinet to play from there. */
  readonly cabinet?: Cabinet;
}

/** Also marks in `ways` the doors and cracked walls that the errand may go through. */
export function chooseErrand(world: World, ways: Ways, field: DistanceField): Errand | undefined {
  const { hunter, maze, terrain } = world;
  const start = indexOf(ways, hunter);
  const goal = indexOf(ways, hunter.hasTreasure ? maze.hunter : maze.treasure);
  const stillLocked = new Set<string>();
  for (const door of maze.doors) {
    if (!isShut(world, door)) continue;
    if (hunter.keys.has(door.lock)) ways.tiles[indexOf(ways, door)] = WAY.barrier;
    else stillLocked.add(door.lock);
  }
  if (field.restart(goal).walkFrom(start) < Infinity) return { cell: goal };

  // Breaking a wall is loud, so it is left until there is no other way.
  for (let cell = 0; (cell = terrain.tiles.indexOf(TILE.cracked, cell + 1)) >= 0;)
    ways.tiles[cell] = WAY.barrier;
  if (field.restart(start).walkFrom(goal) < Infinity) return { cell: goal };

  let nearest: Errand | undefined;
  let shortest = Infinity;
  for (const errand of openers(maze, ways, stillLocked)) {
    const walk = field.walkFrom(errand.cell, shortest);
    if (walk >= shortest) continue;
    nearest = errand;
    shortest = walk;
  }
  return nearest;
}

/** The keys, and the places in front of cabinets, that would open one of `locks`. */
function* openers(maze: Maze, ways: Ways, locks: ReadonlySet<string>): Generator<Errand> {
  for (const key of maze.keys) if (locks.has(key.lock)) yield { cell: indexOf(ways, key) };
  for (const cabinet of maze.cabinets) {
    if (!locks.has(cabinet.prize)) continue;
    for (const side of SIDES) {
      const cell = indexOf(ways, cabinet) + side.y * ways.width + side.x;
      if (ways.tiles[cell] === WAY.open || ways.tiles[cell] === WAY.barrier) yield { cell, cabinet };
    }
  }
}
