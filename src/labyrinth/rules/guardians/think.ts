// One thought of a guardian: its body senses, its mind is told, and its body takes the orders.
import { nearestFirst } from '../../../core/math.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../core/time.ts';
import type { Comrade, GuardianSelf, GuardianSenses } from '../agents/guardian-mind.ts';
import { type Place, THOUGHT_TICKS } from '../agents/mind.ts';
import { indexOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { choreOf } from './chores.ts';
import { lookForEvidence } from './evidence.ts';
import { canThrow } from './fire.ts';
import { comradeInTheWay } from './firing.ts';
import { offerGong } from './gongs.ts';
import type { Guardian } from './guardian.ts';
import { obey } from './orders.ts';
import { leaderOf, pairUp } from './pairs.ts';
import { isBlinded, lookForHunter, sniff } from './senses.ts';
import { postOf } from './standing-orders.ts';
import { logVisit } from './visits.ts';

/** Ticks between two looks for evidence. */
const LOOK_TICKS = 4 * THOUGHT_TICKS;

/** `seconds` is the time between two thoughts. */
export function think(world: World, guardian: Guardian, seconds: number): void {
  const { isWalking } = guardian.gait;
  if (!isWalking) logVisit(world, guardian, guardian);
  obey(world, guardian, world.garrison.minds[guardian.id](sense(world, guardian, seconds)) ?? {});
  if (!isWalking && guardian.gait.isWalking) logVisit(world, guardian, guardian.goal);
}

/** Everything in it is a copy, or is never changed again. */
function sense(world: World, guardian: Guardian, seconds: number): GuardianSenses {
  const { garrison, hunter, tick } = world;
  const { heard, lastNoise } = guardian;
  if (heard.length > 0 && tick - lastNoise.tick >= TICKS_PER_SECOND)
    Object.assign(lastNoise, { at: heard[0], clue: heard[0].clue, tick });
  lookForHunter(world, guardian, seconds);
  const found = tick >= guardian.lookAt ? lookRound(world, guardian) : undefined;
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
    isBlinded: !isCalm && isBlinded(world, guardian),
    chore: choreOf(world, guardian),
    treasure: garrison.defence.place,
    comrades: callRoll(world),
    fallen: garrison.fallen,
    fire: garrison.fire,
    isAlarmRinging: tick < world.alarmUntil,
    wariness: garrison.wariness.level,
    vigilance: garrison.wariness.state,
  };
}

/** What need not be done at every thought. Returns a body that it has come upon. */
function lookRound(world: World, guardian: Guardian): Place | undefined {
  guardian.lookAt = world.tick + LOOK_TICKS;
  pairUp(world, guardian);
  offerGong(world, guardian);
  return lookForEvidence(world, guardian);
}

function selfOf(world: World, guardian: Guardian): GuardianSelf {
  const { defence } = world.garrison;
  const walk = defence.walkFrom(indexOf(world.terrain, guardian));
  const mask = guardian.seesHunter && guardian.alertness === 'fighting' && comradeInTheWay(world, guardian);
  const leader = leaderOf(guardian);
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
    post: postOf(world, guardian),
    isWalking: guardian.gait.isWalking,
    stoppedAt: guardian.gait.stoppedAt * TICK_SECONDS,
    isAiming: guardian.windUp > 0,
    maskedBy: mask ? (mask.state === 'awake' ? 'comrade' : 'statue') : undefined,
    canShout: world.tick >= guardian.shoutAt,
    canThrow: canThrow(world, guardian),
    hasLamp: guardian.hasLamp,
    act: guardian.gesture?.act,
    actedAt: guardian.actedAt * TICK_SECONDS,
    leader: leader && asComrade(leader),
  };
}

const asComrade = ({ id, kind, role, x, y }: Guardian): Comrade => ({ id, kind, role, x, y });

/** One list serves every mind. A list each would cost the square of their number. */
function callRoll({ garrison, guardians, tick }: World): readonly Comrade[] {
  if (tick >= garrison.rollAt + THOUGHT_TICKS) {
    garrison.roll = guardians.filter(({ health, state }) => health > 0 && state === 'awake').map(asComrade);
    garrison.rollAt = tick;
  }
  return garrison.roll;
}
