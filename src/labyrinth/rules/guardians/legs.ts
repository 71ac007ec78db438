// A guardian's body carrying out its orders: finding and walking its route, turning, and moving its head.
import {
  angleBetween,
  approach,
  atan2,
  clamp,
  cos,
  distance,
  headingTo,
  length,
  sin,
  type Vector,
} from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { CALM_TURN } from '../agents/guardian-mind.ts';
import { STRIDE, takeStride } from '../body.ts';
import { indexOf, moveTo, placeAt } from '../space/grid.ts';
import { isUnbarred } from '../space/sight.ts';
import { takeTeleporter } from '../pieces/teleporters.ts';
import type { World } from '../world.ts';
import { mindDoor, opensDoor } from './doorways.ts';
import { breakOff } from './gestures.ts';
import type { Guardian } from './guardian.ts';
import { ELBOW_ROOM, makeRoom, shove, swerve } from './jostle.ts';
import { isCrossing, safePace, wayOff } from './traps.ts';

/** The head's turn either way, in radians: at most, and when it sweeps standing and walking. */
const HEAD = { limit: 1.2, standing: 0.7, walking: 0.35 } as const;
/** Radians a second of the head, and the seconds that it takes to sweep there and back. */
const HEAD_SPEED = 4;
const SWEEP = 5.7;
/** Radians a second at which a swerve builds up, so that it never flickers between two sides. */
const SWERVE_SPEED = 6;
/** A move shorter than this many cells is made sideways, with the front kept to the hunter. */
const SIDESTEP = 2.5;
/** Seconds without headway after which a guardian gives its goal up. */
export const PATIENCE = 1.5;
/** It also gives up once it has trodden this many cells without leaving this radius. */
const JAM = { trodden: 4, radius: 0.4 } as const;
/** The most cells of a route that are worked out at a time. */
const ROUTE_LENGTH = 64;
/** The longest walk of a guardian on the alert, in cells. What it sees through bars may be a whole maze away. */
const PURSUIT = 200;

const neighbours: Guardian[] = [];
const waypoint: Vector = { x: 0.5, y: 0.5 };

export function moveGuardian(world: World, guardian: Guardian, seconds: number): void {
  const { x, y, gait, goal } = guardian;
  if (isCrossing(world, guardian)) getOff(world, guardian);
  else if (gait.isWalking && length(goal.x - x, goal.y - y) <= gait.reach) stop(world, guardian);
  const walking = gait.isWalking && !guardian.gesture;
  world.crowd.near(x, y, ELBOW_ROOM, neighbours);
  const watched = focusOf(guardian);
  let intended = 0;
  if (walking) intended = walk(world, guardian, seconds);
  else turn(guardian, watched ? headingTo(guardian, watched) : gait.facing, seconds);
  if (neighbours.length > 1) makeRoom(world, guardian, neighbours, walking ? 0 : seconds);

  const moved = length(guardian.x - x, guardian.y - y);
  guardian.speed = moved / seconds;
  gait.stalled = moved < intended / 4 ? gait.stalled + seconds : Math.max(0, gait.stalled - seconds);
  if (gait.stalled > PATIENCE || (walking && isJammed(guardian, intended))) stop(world, guardian);
  if (takeStride(guardian, moved, STRIDE.guardian) && !world.garrison.isRemote[guardian.id]) {
    world.events.push({ type: 'guardian-stepped', guardian });
  }
  const pad = takeTeleporter(world, guardian);
  if (pad >= 0) comeOutOfTeleporter(world, guardian, pad);
  if (world.maze.plainDoors.length > 0) mindDoor(world, guardian);
  moveHead(world, guardian, seconds);
}

function getOff(world: World, guardian: Guardian): void {
  if (guardian.gesture?.act !== 'door') breakOff(guardian);
  const safety = wayOff(world, guardian);
  if (!safety) return;
  guardian.gait.ordered = undefined;
  guardian.gait.reach = 0.1;
  moveTo(guardian.goal, safety);
  planRoute(world, guardian);
}

/** What it turns to while it stands. A stretch is made toward nothing. */
function focusOf({ isAimFixed, aim, gesture, gait }: Guardian): Readonly<Vector> | undefined {
  return isAimFixed ? aim : gesture && gesture.act !== 'stretch' ? gesture : gait.watched;
}

/** Three in a doorway can each take their steps, and be shoved back as far, for ever. */
function isJammed({ x, y, gait }: Guardian, stride: number): boolean {
  gait.trodden += stride;
  if (length(x - gait.troddenAt.x, y - gait.troddenAt.y) < JAM.radius) return gait.trodden > JAM.trodden;
  gait.troddenAt = { x, y };
  gait.trodden = 0;
  return false;
}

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

function nextPlace({ terrain }: World, { gait, goal }: Guardian): Readonly<Vector> {
  return gait.route.next < 0 ? goal : placeAt(waypoint, terrain, gait.route.next);
}

/** Takes one step along the route, and returns the length that it was meant to have. */
function walk(world: World, guardian: Guardian, seconds: number): number {
  const { gait, goal } = guardian;
  gait.route.follow(world.paths.ways, guardian);
  if (gait.route.next < 0 && gait.route.isCut) planRoute(world, guardian);
  const pace = world.maze.spikes.length > 0 ? safePace(world, guardian, seconds) : gait.pace;
  if (pace === undefined) stop(world, guardian);
  if (pace === undefined || (world.maze.plainDoors.length > 0 && opensDoor(world, guardian))) return 0;
  const next = nextPlace(world, guardian);
  const dx = next.x - guardian.x;
  const dy = next.y - guardian.y;
  const gap = length(dx, dy);
  const course = atan2(dy, dx);
  const sideways = gait.watched === world.hunter && distance(guardian, goal) < SIDESTEP;
  turn(guardian, sideways ? headingTo(guardian, world.hunter) : course, seconds);
  const offCourse = Math.abs(angleBetween(guardian.heading, course));
  // It slows for a bend, and turns on the spot rather than walk backward.
  const share = sideways || offCourse < 1e-6 ? 1 : Math.max(0, cos(offCourse));
  const stride = Math.min(pace * share * seconds, gap);
  // Where stepping round has got it nowhere, it shoulders straight through.
  const wanted = gait.stalled > 0 ? 0 : swerve(guardian, neighbours, course);
  gait.swerve = approach(gait.swerve, wanted, SWERVE_SPEED * seconds);
  if (gait.swerve === 0 && gap > 0) shove(world, guardian, (dx / gap) * stride, (dy / gap) * stride);
  else shove(world, guardian, cos(course + gait.swerve) * stride, sin(course + gait.swerve) * stride);
  return stride;
}

function turn(guardian: Guardian, heading: number, seconds: number): void {
  const most = guardian.traits.turnSpeed * (guardian.alertness === 'calm' ? CALM_TURN : 1) * seconds;
  guardian.heading += clamp(angleBetween(guardian.heading, heading), -most, most);
}

function moveHead(world: World, guardian: Guardian, seconds: number): void {
  const { watched, isWalking } = guardian.gait;
  const wanted = watched
    ? clamp(angleBetween(guardian.heading, headingTo(guardian, watched)), -HEAD.limit, HEAD.limit)
    : wave((world.tick * TICK_SECONDS + guardian.id) / SWEEP) * (isWalking ? HEAD.walking : HEAD.standing);
  guardian.headTurn = approach(guardian.headTurn, wanted, HEAD_SPEED * seconds);
}

/** Two parabolas that pass for the sine of so many turns, at a fraction of its cost. */
function wave(turns: number): number {
  const half = 1 - 2 * (turns - Math.floor(turns));
  return 4 * half * (1 - Math.abs(half));
}

function comeOutOfTeleporter(world: World, guardian: Guardian, pad: number): void {
  const { gait, goal, lead } = guardian;
  world.crowd.update(guardian);
  gait.route.teleported(pad);
  // Whatever it sought on that pad has gone the same way.
  if (indexOf(world.terrain, lead) === pad) guardian.lead = { ...lead, x: guardian.x, y: guardian.y };
  if (indexOf(world.terrain, goal) === pad) moveTo(goal, guardian);
  if (gait.route.next < 0) planRoute(world, guardian);
}
