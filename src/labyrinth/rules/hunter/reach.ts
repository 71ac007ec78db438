// What happens when the hunter comes up to something: an item, a door, a cabinet or a hint.
import type { Cabinet } from '../../../../maze-compiler/maze.ts';
import { angleBetween, DEGREE, distance, headingTo, type Vector } from '../../../core/math.ts';
import { openDoor } from '../barriers.ts';
import { heal, NEVER, since } from '../body.ts';
import { indexOf } from '../space/grid.ts';
import { castRay, type Obstacle } from '../space/sight.ts';
import type { Door, Pickup } from '../things.ts';
import type { World } from '../world.ts';
import { takeUp } from './weapons.ts';

/** Cells from the hunter to the centre of each kind of thing. */
const REACH = { pickup: 0.8, door: 1.5, cabinet: 1.8, hint: 2.5 } as const;
/** How squarely the hunter must face a cabinet. */
const FACING = 50 * DEGREE;
/** Seconds for which a hint stays once its place is left. */
const HINT_TIME = 3;

const obstacle: Obstacle = { cell: -1, normalX: 0, normalY: 0 };

export function reachThings(world: World): void {
  const { hunter, surroundings } = world;
  world.cabinetInReach = undefined;
  if (since(world, surroundings.hintedAt) > HINT_TIME) world.hint = undefined;
  let nearestHint = Infinity;
  for (const fixture of surroundings.around(hunter)) {
    const gap = distance(hunter, fixture.centre);
    if (gap > REACH[fixture.kind] || !isInView(world, fixture.centre)) continue;
    if (fixture.kind === 'pickup') {
      if (isWanted(world, fixture.pickup)) pickUp(world, fixture.pickup);
    } else if (fixture.kind === 'door') {
      tryDoor(world, fixture.door);
    } else if (fixture.kind === 'cabinet') {
      if (canPlay(world, fixture.cabinet, fixture.centre)) world.cabinetInReach = fixture.cabinet;
    } else if (gap < nearestHint) {
      nearestHint = gap;
      world.hint = fixture.hint;
      surroundings.hintedAt = world.tick;
    }
  }
}

/** Whether nothing but the thing's own tile stands between it and the hunter. */
function isInView({ terrain, hunter }: World, centre: Readonly<Vector>): boolean {
  const share = castRay(terrain, hunter.x, hunter.y, centre.x, centre.y, obstacle);
  return share > 1 || obstacle.cell === indexOf(terrain, centre);
}

/** A medkit is left where it lies until it would do some good. */
function isWanted({ hunter }: World, pickup: Pickup): boolean {
  return !pickup.taken && (pickup.kind !== 'medkit' || hunter.health < hunter.stock);
}

export function pickUp(world: World, pickup: Pickup): void {
  const { hunter, parameters } = world;
  pickup.taken = true;
  world.events.push({ type: 'picked-up', pickup });
  if (pickup.kind === 'medkit') heal(hunter, parameters['medkit.health']);
  else if (pickup.kind === 'secret') world.tally.secrets++;
  else if (pickup.kind === 'key') hunter.keys.add(pickup.lock);
  else if (pickup.weapon !== 'crossbow') {
    const isNew = hunter.ammunition[pickup.weapon] === 0;
    hunter.ammunition[pickup.weapon] += parameters[`${pickup.weapon}.ammunition`];
    if (isNew) takeUp(world, pickup.weapon);
  }
}

function tryDoor(world: World, door: Door): void {
  if (door.openedAt !== NEVER) return;
  if (world.hunter.keys.has(door.lock)) {
    openDoor(world, door);
    return;
  }
  if (since(world, world.surroundings.lockedOutAt) > 1) {
    world.events.push({ type: 'door-locked', door, lock: door.lock });
  }
  world.surroundings.lockedOutAt = world.tick;
}

function canPlay({ hunter, cabinetsWon }: World, cabinet: Cabinet, centre: Readonly<Vector>): boolean {
  return (
    !cabinetsWon.has(cabinet) && Math.abs(angleBetween(hunter.heading, headingTo(hunter, centre))) < FACING
  );
}
