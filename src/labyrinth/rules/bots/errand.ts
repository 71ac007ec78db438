// What a bot must do next to win: go for the treasure, or first fetch what opens the way to it. A bot
// knows the plan of the maze, as a player with a map would.
import type { Cabinet } from '../../../../maze-compiler/maze.ts';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { NEVER } from '../body.ts';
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
  for (const door of world.doors) {
    if (door.openedAt === NEVER && hunter.keys.has(door.lock)) ways.set(indexOf(ways, door), WAY.barrier);
  }
  if (field.restart(goal).walkFrom(start) < Infinity) return { cell: goal };

  // Breaking a wall is loud, so it is left until there is no other way.
  for (let cell = 0; (cell = terrain.tiles.indexOf(TILE.cracked, cell + 1)) >= 0;)
    ways.set(cell, WAY.barrier);
  // A field never returns to its source, so one that starts on a teleporter would miss the far side.
  field.restart(ways.tiles[start] === WAY.pad ? indexOf(ways, maze.hunter) : start);
  if (field.walkFrom(goal) < Infinity) return { cell: goal };
  return listOpeners(world, ways)
    .map((errand) => ({ errand, walk: field.walkFrom(errand.cell) }))
    .filter(({ walk }) => walk < Infinity)
    .sort((a, b) => a.walk - b.walk)[0]?.errand;
}

/** The keys, and the places in front of cabinets, that would open a door which is still shut. */
function listOpeners(world: World, ways: Ways): Errand[] {
  const shut = new Set<string>(
    world.doors.filter((door) => door.openedAt === NEVER).map((door) => door.lock),
  );
  for (const lock of world.hunter.keys) shut.delete(lock);
  const keys = world.maze.keys
    .filter((key) => shut.has(key.lock))
    .map((key) => ({ cell: indexOf(ways, key) }));
  const cabinets = world.maze.cabinets
    .filter((cabinet) => shut.has(cabinet.prize))
    .flatMap((cabinet) =>
      SIDES.map((side) => ({ cabinet, cell: indexOf(ways, cabinet) + side.y * ways.width + side.x })),
    )
    .filter(({ cell }) => ways.tiles[cell] === WAY.open || ways.tiles[cell] === WAY.barrier);
  return [...keys, ...cabinets];
}
