// Gates, and the levers and plates that raise them. A gate of the alarm drops as the treasure is taken.
import type { Cell, Lock } from '../../../../maze-compiler/maze.ts';
import { BLOCKS } from '../../../../maze-compiler/terrain.ts';
import type { Thing } from '../../../../maze-compiler/things.ts';
import type { Vector } from '../../../core/math.ts';
import { openTile, shutTile } from '../barriers.ts';
import { carry, wakeDormant } from '../guardians/states.ts';
import type { Deed } from '../hunter/deed.ts';
import { drop } from '../pickups.ts';
import { centreAt, centreOf, indexOf, SIDES } from '../space/grid.ts';
import type { World } from '../world.ts';

/** Works a lever or a plate, which does for all of its colour and for good. */
export function trip(world: World, piece: 'lever' | 'plate', thing: Cell & { readonly lock: Lock }): void {
  const { lock } = thing;
  if (world.tripped.has(lock)) return;
  world.tripped.add(lock);
  world.events.push({ type: 'tripped', piece, cell: thing, lock });
  for (const gate of world.maze.gates) if (gate.lock === lock) openTile(world, gate, 'gate');
  wakeDormant(world, lock, centreOf(thing));
}

export const pull: Deed<Thing<'lever'>> = {
  reach: 1.4,
  seconds: () => 0.5,
  targets: ({ tripped }, near) => near.lever.filter(({ lock }) => !tripped.has(lock)),
  placeOf: centreOf,
  perform: (world, lever) => trip(world, 'lever', lever),
};

/** Whatever is under one is thrown clear. The hunter ends on the treasure's side of them all, as the compiler assumes. */
export function dropAlarmGates(world: World): void {
  const { maze, terrain, hunter, things } = world;
  for (const gate of maze.gates) if (gate.lock === 'alarm') shutTile(world, gate, 'gate');
  const isUnder = ({ x, y }: Cell): boolean => things.at('gate', x, y)?.lock === 'alarm';
  const clearOf = (place: Cell): Vector => centreAt(terrain, floorNearest(world, indexOf(terrain, place)));
  const isBesideTreasure = SIDES.some(({ x, y }) =>
    isUnder({ x: maze.treasure.x + x, y: maze.treasure.y + y }),
  );
  if (isBesideTreasure || isUnder(hunter) || isUnder(hunter.feet)) hunter.standAt(centreOf(maze.treasure));
  for (const pickup of things.dropped().filter(isUnder)) {
    things.take(pickup);
    world.events.push({ type: 'displaced', pickup });
    drop(world, pickup, clearOf(pickup), pickup.dropped);
  }
  for (const guardian of world.guardians)
    if (guardian.health > 0 && isUnder(guardian)) carry(world, guardian, clearOf(guardian));
}

export function raiseAlarmGates(world: World): void {
  for (const gate of world.maze.gates) if (gate.lock === 'alarm') openTile(world, gate, 'gate');
}

/** Searches through the gates alone, in case there are several in a row. */
function floorNearest({ terrain, things }: World, start: number): number {
  const { tiles, width } = terrain;
  const gates = new Set([start]);
  for (const gate of gates) {
    for (const cell of [gate + 1, gate + width, gate - 1, gate - width]) {
      if (!BLOCKS.walking[tiles[cell]]) return cell;
      if (things.at('gate', cell % width, cell / width)?.lock === 'alarm') gates.add(cell);
    }
  }
  return start;
}
