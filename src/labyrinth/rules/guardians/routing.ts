// Finds a guardian's way to its goal, and keeps that up to date.
import { distance, MovingVector, type Vector } from '../../../core/math.ts';
import { indexOf, placeAt } from '../space/grid.ts';
import { isUnbarred } from '../space/sight.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

/** The most cells of a route that are worked out at a time. */
const ROUTE_LENGTH = 64;
/** The longest walk of a guardian on the alert, in cells. What it sees through bars may be a whole maze away. */
const PURSUIT = 200;

const waypoint = new MovingVector();

export function stop({ tick }: World, { gait, heading }: Guardian): void {
  gait.route.clear();
  gait.isWalking = false;
  gait.stoppedAt = tick;
  gait.facing = heading;
  gait.stalled = gait.swerve = gait.trodden = 0;
}

/** Finds the way to the guardian's goal. One that cannot be reached counts as reached at once. */
export function planRoute(world: World, guardian: Guardian): void {
  const { gait, goal } = guardian;
  const { paths, garrison } = world;
  const gap = distance(guardian, goal);
  gait.route.clear();
  gait.isWalking = true;
  gait.plannedAt = world.tick;
  if (gap <= gait.reach) return stop(world, guardian);
  if (gap < ROUTE_LENGTH && paths.ways.isStraight(guardian, goal, guardian.shape.radius)) return;
  const cell = indexOf(paths.ways, guardian);
  // The way to the treasure is known from everywhere, and needs no search.
  const isToTreasure = indexOf(paths.ways, goal) === garrison.defence.field.source;
  const field =
    isToTreasure && garrison.defence.walkFrom(cell) < Infinity ? garrison.defence.field : paths.to(goal);
  const limit = guardian.alertness === 'calm' ? Infinity : PURSUIT;
  if (field !== garrison.defence.field && field.walkFrom(cell, limit) === Infinity) stop(world, guardian);
  else gait.route.trace(field, cell, ROUTE_LENGTH);
}

/** Smooths the route ahead, or finds another if the guardian has been jostled off it or a gate has moved. */
export function checkRoute(world: World, guardian: Guardian): void {
  const next = nextPlace(world, guardian);
  const isOff = !isUnbarred(world.terrain, guardian, next) && !world.things.at('plainDoor', next.x, next.y);
  if (isOff || guardian.gait.plannedAt <= world.garrison.gatesMovedAt) planRoute(world, guardian);
  guardian.gait.route.straighten(world.paths.ways, guardian);
}

export function nextPlace({ terrain }: World, { gait, goal }: Guardian): Readonly<Vector> {
  return gait.route.next < 0 ? goal : placeAt(waypoint, terrain, gait.route.next);
}
