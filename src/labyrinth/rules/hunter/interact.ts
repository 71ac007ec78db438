// What happens when the hunter comes up to something: an item, a door, a cabinet or a hint.
import type { Cabinet } from '../../../../maze-compiler/maze.ts';
import { angleBetween, DEGREE, distance, headingTo, type Vector } from '../../../core/math.ts';
import { isShut, openDoor } from '../barriers.ts';
import { since } from '../body.ts';
import { isWanted, pickUp } from '../pickups.ts';
import { centreOf, indexOf } from '../space/grid.ts';
import { castRay, type RayHit } from '../space/sight.ts';
import type { Door, Neighbours } from '../things.ts';
import type { World } from '../world.ts';

/** Cells from the hunter to the centre of each kind of thing. */
const REACH = { pickup: 0.8, door: 1.5, cabinet: 1.8, hint: 2.5 } as const;
/** How squarely the hunter must face a cabinet. */
const FACING = 50 * DEGREE;
/** Seconds for which a hint stays once its place is left. */
const HINT_TIME = 3;

const obstacle: RayHit = { cell: -1, normalX: 0, normalY: 0 };

export function reachThings(world: World): void {
  const { hunter, terrain, things } = world;
  const cell = indexOf(terrain, hunter);
  const near = (hunter.lookedFrom === cell && hunter.neighbours) || things.near(hunter, 2);
  hunter.neighbours = near;
  hunter.lookedFrom = cell;
  for (const pickup of near.pickups) {
    if (!isWithin(world, pickup, REACH.pickup) || !isWanted(world, pickup)) continue;
    things.take(pickup);
    pickUp(world, pickup);
  }
  for (const door of near.door) {
    if (isShut(world, door) && isWithin(world, centreOf(door), REACH.door)) tryDoor(world, door);
  }
  world.cabinetInReach = undefined;
  for (const cabinet of near.cabinet) if (canPlay(world, cabinet)) world.cabinetInReach = cabinet;
  showNearestHint(world, near);
}

/** Whether a thing is near, with nothing but its own tile between it and the hunter. */
function isWithin({ terrain, hunter }: World, centre: Readonly<Vector>, reach: number): boolean {
  if (distance(hunter, centre) > reach) return false;
  const share = castRay(terrain, hunter.x, hunter.y, centre.x, centre.y, obstacle);
  return share > 1 || obstacle.cell === indexOf(terrain, centre);
}

function tryDoor(world: World, door: Door): void {
  const { hunter, events } = world;
  if (hunter.keys.has(door.lock)) return openDoor(world, door);
  if (since(world, hunter.lockedOutAt) > 1) events.push({ type: 'door-locked', door });
  hunter.lockedOutAt = world.tick;
}

function canPlay(world: World, cabinet: Cabinet): boolean {
  const { hunter, cabinetsWon } = world;
  const centre = centreOf(cabinet);
  return (
    !cabinetsWon.has(cabinet) &&
    isWithin(world, centre, REACH.cabinet) &&
    Math.abs(angleBetween(hunter.heading, headingTo(hunter, centre))) < FACING
  );
}

function showNearestHint(world: World, near: Neighbours): void {
  const { hunter } = world;
  if (since(world, hunter.hintedAt) > HINT_TIME) world.hint = undefined;
  let reach: number = REACH.hint;
  for (const place of near.hint) {
    const centre = centreOf(place);
    if (!isWithin(world, centre, reach)) continue;
    reach = distance(hunter, centre);
    world.hint = place.hint;
    hunter.hintedAt = world.tick;
  }
}
