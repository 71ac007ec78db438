// A guardian opens a plain door in its way. It shuts it behind it, unless it is in a hurry.
import { distance } from '../../../core/math.ts';
import { isShut, openTile } from '../barriers.ts';
import { shutDoor } from '../pieces/doors.ts';
import { centreOf, indexOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { beginGesture } from './gestures.ts';
import type { Guardian } from './guardian.ts';

/** Cells from a door's centre at which it is opened, and beyond which it is left as it is. */
const REACH = 1.15;
const LEFT_BEHIND = 2;

/** To be called before each step. Says whether the guardian has stopped to open the next cell of its route. */
export function opensDoor(world: World, guardian: Guardian): boolean {
  const { width } = world.terrain;
  const { next } = guardian.gait.route;
  const door = next >= 0 && world.things.at('plainDoor', next % width, next / width);
  if (!door || !isShut(world, door) || distance(guardian, centreOf(door)) > REACH) return false;
  leaveDoor(world, guardian);
  beginGesture(world, guardian, 'door', centreOf(door), () => {
    openTile(world, door, 'plainDoor', guardian);
    guardian.gait.doorway = door;
  });
  return true;
}

/** To be called after each move. */
export function mindDoor(world: World, guardian: Guardian): void {
  const { gait, alertness } = guardian;
  const within = world.things.at('plainDoor', guardian.x, guardian.y);
  if (within && within !== gait.doorway) {
    leaveDoor(world, guardian);
    gait.doorway = within;
  }
  const door = gait.doorway;
  if (!door || within || gait.route.next === indexOf(world.terrain, door)) return;
  if (alertness === 'calm' || alertness === 'suspicious') shutDoor(world, door, guardian);
  if (isShut(world, door) || distance(guardian, centreOf(door)) > LEFT_BEHIND) leaveDoor(world, guardian);
}

/** A door that a guardian has left open wants shutting some time, but is no news. */
function leaveDoor(world: World, { gait }: Guardian): void {
  const { disturbances } = world.garrison;
  const door = gait.doorway;
  gait.doorway = undefined;
  if (door && !isShut(world, door) && disturbances.near(centreOf(door), 0).length === 0)
    disturbances.add({ evidence: 'open-door', ...centreOf(door), isKnown: true });
}
