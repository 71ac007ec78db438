// The few orders that a behaviour can give a guardian's body: go there, stand, look about.
import { distance, type Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { since } from '../body.ts';
import { indexOf, moveTo, placeAt } from '../space/grid.ts';
import { bestOutlook } from '../space/outlook.ts';
import { ROUTE_LENGTH } from '../space/route.ts';
import { isClear } from '../space/sight.ts';
import type { World } from '../world.ts';
import { type Guardian, UNDER_WAY } from './guardian.ts';

/** Cells from a goal that count as being there. Several guardians may share a lead, so it has more room. */
const REACH = { spot: 0.3, lead: 1 } as const;

const spot: Vector = { x: 0.5, y: 0.5 };

/** Sends a guardian to `place` at `pace` cells a second. Repeating an order costs nothing. */
export function goTo(
  world: World,
  guardian: Guardian,
  place: Readonly<Vector>,
  pace: number,
  reach: number = REACH.spot,
): void {
  const { gait, goal } = guardian;
  gait.pace = pace;
  gait.reach = reach;
  if (goal.x === place.x && goal.y === place.y) return;
  const keepsRoute = !hasArrived(guardian) && indexOf(world.terrain, goal) === indexOf(world.terrain, place);
  moveTo(goal, place);
  if (!keepsRoute) planRoute(world, guardian);
}

export function goToCell(world: World, guardian: Guardian, cell: number, pace: number): void {
  goTo(world, guardian, placeAt(spot, world.terrain, cell), pace);
}

/** Sends a guardian to its lead. Returns the seconds since it got there, or -Infinity until it has. */
export function goToLead(world: World, guardian: Guardian, pace: number): number {
  const { memory } = guardian;
  if (memory.leadReachedAt === UNDER_WAY) {
    goTo(world, guardian, guardian.lead, pace, REACH.lead);
    memory.leadReachedAt = guardian.gait.arrivedAt === UNDER_WAY ? UNDER_WAY : world.tick;
  }
  return since(world, memory.leadReachedAt);
}

/** Sends a guardian along the route that has been traced for it. */
export function followRoute(world: World, guardian: Guardian, pace: number): void {
  const { gait } = guardian;
  if (gait.route.next < 0) return;
  placeAt(guardian.goal, world.terrain, gait.route.last);
  gait.pace = pace;
  gait.reach = REACH.spot;
  gait.arrivedAt = UNDER_WAY;
}

export function stand(world: World, guardian: Guardian): void {
  const { gait } = guardian;
  moveTo(guardian.goal, guardian);
  if (!hasArrived(guardian)) arrive(world, guardian);
  gait.pace = 0;
}

export function arrive(world: World, guardian: Guardian): void {
  const { gait } = guardian;
  gait.route.clear();
  gait.arrivedAt = world.tick;
  gait.facing = guardian.heading;
  gait.stalled = gait.swerve = 0;
}

export function hasArrived({ gait }: Guardian): boolean {
  return gait.arrivedAt !== UNDER_WAY;
}

/** Has a guardian that stands turn, about every `seconds`, to face down some open line. */
export function lookAbout(world: World, guardian: Guardian, seconds: number): void {
  if (!isTimeToTurn(world, guardian, seconds)) return;
  guardian.gait.facing = bestOutlook(world.terrain, guardian, (depth) => depth * world.random.next()).heading;
}

/** Like `lookAbout`, but it faces along `heading` most of the time. */
export function keepWatch(world: World, guardian: Guardian, seconds: number, heading: number): void {
  if (guardian.gait.facing === heading) lookAbout(world, guardian, seconds / 2);
  else if (isTimeToTurn(world, guardian, seconds)) guardian.gait.facing = heading;
}

function isTimeToTurn(world: World, guardian: Guardian, seconds: number): boolean {
  if (!hasArrived(guardian) || world.tick < guardian.memory.turnAt) return false;
  guardian.memory.turnAt = world.tick + ticksIn(seconds * world.random.between(0.7, 1.3));
  return true;
}

/** Smooths the route ahead, or finds another if the guardian has been jostled off it. */
export function checkRoute(world: World, guardian: Guardian): void {
  if (hasArrived(guardian)) return;
  const { route } = guardian.gait;
  const next = route.next < 0 ? guardian.goal : placeAt(spot, world.terrain, route.next);
  if (!isClear(world.terrain, guardian.x, guardian.y, next.x, next.y)) planRoute(world, guardian);
  route.straighten(world.paths.ways, guardian);
}

/** Finds the way to the guardian's goal. One that cannot be reached counts as reached at once. */
export function planRoute(world: World, guardian: Guardian): void {
  const { gait, goal } = guardian;
  const { ways } = world.paths;
  gait.route.clear();
  gait.arrivedAt = UNDER_WAY;
  if (distance(guardian, goal) <= gait.reach) arrive(world, guardian);
  else if (!ways.isStraight(guardian, goal, guardian.shape.radius)) {
    const field = world.paths.to(goal);
    const cell = indexOf(ways, guardian);
    if (field.walkFrom(cell, ROUTE_LENGTH) === Infinity) arrive(world, guardian);
    else gait.route.trace(ways, field, cell);
  }
}
