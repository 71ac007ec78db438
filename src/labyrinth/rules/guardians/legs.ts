// A guardian's body carrying out its orders: walking its route, turning, and moving its head.
import {
  angleBetween,
  approach,
  clamp,
  cos,
  distance,
  headingTo,
  length,
  sin,
  type Vector,
} from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { STRIDE, takeStride } from '../body.ts';
import { indexOf, moveTo, placeAt } from '../space/grid.ts';
import { takeTeleporter } from '../teleporters.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';
import { ELBOW_ROOM, makeRoom, shove, swerve } from './jostle.ts';
import { arrive, hasArrived, planRoute } from './orders.ts';

/** The head's turn either way, in radians: at most, and when it sweeps standing and walking. */
const HEAD = { limit: 1.2, standing: 0.7, walking: 0.35 } as const;
/** Radians a second of the head, and of the cycle of its sweep. */
const HEAD_SPEED = 4;
const SWEEP_RATE = 1.1;
/** Radians a second at which a swerve builds up, so that it never flickers between two sides. */
const SWERVE_SPEED = 6;
/** A move shorter than this many cells is made sideways, with the front kept to the hunter. */
const SIDESTEP = 2.5;
/** Seconds without headway after which a guardian gives its goal up. */
const PATIENCE = 1.5;

const neighbours: Guardian[] = [];
const waypoint: Vector = { x: 0.5, y: 0.5 };

export function moveGuardian(world: World, guardian: Guardian, seconds: number): void {
  const { x, y, gait } = guardian;
  if (!hasArrived(guardian) && distance(guardian, guardian.goal) <= gait.reach) arrive(world, guardian);
  const walking = !hasArrived(guardian);
  world.crowd.near(x, y, ELBOW_ROOM, neighbours);
  let intended = 0;
  if (walking) intended = walk(world, guardian, seconds);
  else turn(guardian, gait.watching ? headingToLead(world, guardian) : gait.facing, seconds);
  if (neighbours.length > 1) makeRoom(world, guardian, neighbours, walking ? 0 : seconds);

  const moved = length(guardian.x - x, guardian.y - y);
  guardian.speed = moved / seconds;
  gait.stalled = moved < intended / 4 ? gait.stalled + seconds : Math.max(0, gait.stalled - seconds);
  if (gait.stalled > PATIENCE) arrive(world, guardian);
  if (takeStride(guardian, moved, STRIDE.guardian) && !world.garrison.isRemote[guardian.id]) {
    world.events.push({ type: 'guardian-stepped', guardian });
  }
  const pad = takeTeleporter(world, guardian);
  if (pad >= 0) comeOutOfTeleporter(world, guardian, pad);
  moveHead(world, guardian, seconds);
}

/** Takes one step along the route, and returns the length that it was meant to have. */
function walk(world: World, guardian: Guardian, seconds: number): number {
  const { gait, goal } = guardian;
  gait.route.follow(world.paths.ways, guardian);
  const next = gait.route.next < 0 ? goal : placeAt(waypoint, world.terrain, gait.route.next);
  const course = headingTo(guardian, next);
  const sideways = gait.watching && guardian.seesHunter && distance(guardian, goal) < SIDESTEP;
  turn(guardian, sideways ? headingToLead(world, guardian) : course, seconds);
  // It slows for a bend, and turns on the spot rather than walk backward.
  const share = sideways ? 1 : Math.max(0, cos(course - guardian.heading));
  const stride = Math.min(gait.pace * share * seconds, distance(guardian, next));
  // Where stepping round has got it nowhere, it shoulders straight through.
  const wanted = gait.stalled > 0 ? 0 : swerve(guardian, neighbours, course);
  gait.swerve = approach(gait.swerve, wanted, SWERVE_SPEED * seconds);
  const direction = course + gait.swerve;
  shove(world, guardian, cos(direction) * stride, sin(direction) * stride);
  return stride;
}

/** A lead is renewed only at each thought, but a hunter in plain view is followed smoothly. */
function headingToLead(world: World, guardian: Guardian): number {
  return headingTo(guardian, guardian.seesHunter ? world.hunter : guardian.lead);
}

function turn(guardian: Guardian, heading: number, seconds: number): void {
  const most = guardian.traits.turnSpeed * (guardian.alertness === 'calm' ? 0.6 : 1) * seconds;
  guardian.heading += clamp(angleBetween(guardian.heading, heading), -most, most);
}

function moveHead(world: World, guardian: Guardian, seconds: number): void {
  const wanted = guardian.gait.watching
    ? clamp(angleBetween(guardian.heading, headingToLead(world, guardian)), -HEAD.limit, HEAD.limit)
    : sin(world.tick * TICK_SECONDS * SWEEP_RATE + guardian.id) *
      (hasArrived(guardian) ? HEAD.standing : HEAD.walking);
  guardian.headTurn = approach(guardian.headTurn, wanted, HEAD_SPEED * seconds);
}

function comeOutOfTeleporter(world: World, guardian: Guardian, pad: number): void {
  const { gait, goal, lead } = guardian;
  world.crowd.update(guardian);
  gait.route.teleported(pad);
  // Whatever it sought on that pad has gone the same way.
  if (indexOf(world.terrain, lead) === pad) moveTo(lead, guardian);
  if (indexOf(world.terrain, goal) === pad) moveTo(goal, guardian);
  if (gait.route.next < 0) planRoute(world, guardian);
}
