// One thought of a guardian: its body senses, its mind is told, and its body takes the orders.
import { nearestFirst } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Comrade, GuardianSelf, GuardianSenses } from '../agents/guardian-mind.ts';
import { type Place, THOUGHT_TICKS } from '../agents/mind.ts';
import { indexOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { comradeInTheWay } from './firing.ts';
import type { Guardian } from './guardian.ts';
import { obey } from './orders.ts';
import { lookForFallen, lookForHunter, sniff } from './senses.ts';

/** The walk around a place that counts as visited with it, in cells. */
const VISIT = 8;

/** `seconds` is the time between two thoughts. */
export function think(world: World, guardian: Guardian, seconds: number): void {
  const { isWalking } = guardian.gait;
  if (!isWalking) logVisit(world, guardian, guardian);
  obey(world, guardian, world.garrison.minds[guardian.id](sense(world, guardian, seconds)) ?? {});
  if (!isWalking && guardian.gait.isWalking) logVisit(world, guardian, guardian.goal);
}

/** The garrison shares out its rounds as it does its posts: a place is seen to once someone sets out for it. */
function logVisit({ garrison, paths, terrain, tick }: World, guardian: Guardian, place: Place): void {
  if (guardian.alertness !== 'calm' || guardian.role !== 'hunt') return;
  if (place === guardian && guardian.visited === indexOf(terrain, place)) return;
  guardian.visited = place === guardian ? indexOf(terrain, place) : -1;
  for (const { cell } of paths.to(place).within(VISIT)) garrison.visitedAt[cell] = tick;
}

/** Everything in it is a copy, or is never changed again. */
function sense(world: World, guardian: Guardian, seconds: number): GuardianSenses {
  const { hunter, tick } = world;
  const { heard } = guardian;
  lookForHunter(world, guardian, seconds);
  const found = lookForFallen(world, guardian);
  const scent = sniff(world, guardian);
  const isCalm = guardian.alertness === 'calm';
  return {
    time: tick * TICK_SECONDS,
    self: selfOf(world, guardian),
    seen: guardian.seesHunter && !isCalm ? [{ x: hunter.x, y: hunter.y }] : [],
    heard: heard.length > 0 ? nearestFirst(guardian, heard.splice(0)) : [],
    lead: isCalm ? undefined : guardian.lead,
    scent,
    found,
    treasure: world.garrison.defence.place,
    comrades: callRoll(world),
    isAlarmRinging: tick < world.alarmUntil,
  };
}

function selfOf(world: World, guardian: Guardian): GuardianSelf {
  const { defence } = world.garrison;
  const walk = defence.walkFrom(indexOf(world.terrain, guardian));
  return {
    id: guardian.id,
    kind: guardian.kind,
    x: guardian.x,
    y: guardian.y,
    heading: guardian.heading,
    health: guardian.health,
    role: guardian.role,
    potential: guardian.potential,
    alertness: guardian.alertness,
    walk: walk < Infinity ? walk : undefined,
    post: defence.postOf(guardian),
    isWalking: guardian.gait.isWalking,
    stoppedAt: guardian.gait.stoppedAt * TICK_SECONDS,
    isAiming: guardian.windUp > 0,
    isMasked: guardian.seesHunter && guardian.alertness === 'fighting' && !!comradeInTheWay(world, guardian),
    canShout: world.tick >= guardian.shoutAt,
  };
}

/** One list serves every mind. A list each would cost the square of their number. */
function callRoll({ garrison, guardians, tick }: World): readonly Comrade[] {
  if (tick >= garrison.rollAt + THOUGHT_TICKS) {
    garrison.roll = guardians
      .filter(({ health }) => health > 0)
      .map(({ id, kind, role, x, y }) => ({ id, kind, role, x, y }));
    garrison.rollAt = tick;
  }
  return garrison.roll;
}
