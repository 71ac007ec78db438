// A guardian's body walking its route, a tick at a time.
import { angleBetween, approach, atan2, cos, distance, headingTo, length, sin } from '../../../core/math.ts';
import { STRIDE, takeStride } from '../body.ts';
import { takeTeleporter } from '../pieces/teleporters.ts';
import { indexOf, moveTo } from '../space/grid.ts';
import type { World } from '../world.ts';
import { mindDoor, opensDoor } from './doorways.ts';
import { breakOff } from './gestures.ts';
import type { Guardian } from './guardian.ts';
import { ELBOW_ROOM, makeRoom, shove, swerve } from './jostle.ts';
import { nextPlace, planRoute, stop } from './routing.ts';
import { isCrossing, safePace, wayOff } from './traps.ts';
import { focusOf, moveHead, turn } from './turning.ts';

/** Radians a second at which a swerve builds up, so that it never flickers between two sides. */
const SWERVE_SPEED = 6;
/** A move shorter than this many cells is made sideways, with the front kept to the hunter. */
const SIDESTEP = 2.5;
/** Seconds without headway after which a guardian gives its goal up. */
export const PATIENCE = 1.5;
/** It also gives up once it has trodden this many cells without leaving this radius. */
const JAM = { trodden: 4, radius: 0.4 } as const;

const neighbours: Guardian[] = [];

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

/** Three in a doorway can each take their steps, and be shoved back as far, for ever. */
function isJammed(guardian: Guardian, stride: number): boolean {
  const { x, y, gait } = guardian;
  gait.trodden += stride;
  if (length(x - gait.troddenAt.x, y - gait.troddenAt.y) < JAM.radius) return gait.trodden > JAM.trodden;
  moveTo(gait.troddenAt, guardian);
  gait.trodden = 0;
  return false;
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

function comeOutOfTeleporter(world: World, guardian: Guardian, pad: number): void {
  const { gait, goal, lead } = guardian;
  world.crowd.update(guardian);
  gait.route.teleported(pad);
  // Whatever it sought on that pad has gone the same way.
  if (indexOf(world.terrain, lead) === pad) guardian.lead = { ...lead, x: guardian.x, y: guardian.y };
  if (indexOf(world.terrain, goal) === pad) moveTo(goal, guardian);
  if (gait.route.next < 0) planRoute(world, guardian);
}
