// A locked door opens for good as its key comes near. A plain one is opened and shut by hand, by anyone.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { distance, type Vector } from '../../../core/math.ts';
import { isShut, openTile, shutTile } from '../barriers.ts';
import { since } from '../body.ts';
import type { Guardian } from '../guardians/guardian.ts';
import type { Deed } from '../hunter/deed.ts';
import { centreOf, nearestIn } from '../space/grid.ts';
import type { Door } from '../things.ts';
import type { World } from '../world.ts';

export function tryLock(world: World, door: Door): void {
  const { hunter, events } = world;
  if (hunter.keys.has(door.lock)) return openTile(world, door, 'door');
  if (since(world, hunter.lockedOutAt) > 1) events.push({ type: 'door-locked', door });
  hunter.lockedOutAt = world.tick;
}

/** Whether a plain door is open, with nobody in the doorway. */
function canShut(world: World, door: Cell): boolean {
  const { hunter, crowd } = world;
  const isInside = (place: Readonly<Vector>, radius: number): boolean =>
    distance(place, nearestIn(door, place)) < radius - 0.01;
  return (
    !isShut(world, door) &&
    ![hunter, hunter.hiding?.from ?? hunter.feet].some((place) => isInside(place, hunter.shape.radius)) &&
    !crowd.near(door.x + 0.5, door.y + 0.5, 1.2, []).some((each) => isInside(each, each.shape.radius))
  );
}

export function shutDoor(world: World, door: Cell, by?: Guardian): void {
  if (canShut(world, door)) shutTile(world, door, 'plainDoor', by);
}

export const open: Deed<Cell> = {
  reach: 1.8,
  seconds: () => 0.15,
  targets: (world, near) => near.plainDoor.filter((door) => isShut(world, door)),
  placeOf: centreOf,
  perform: (world, door) => openTile(world, door, 'plainDoor'),
};

export const shut: Deed<Cell> = {
  ...open,
  targets: (world, near) => near.plainDoor.filter((door) => canShut(world, door)),
  perform: shutDoor,
};
