// Turns a guardian's body and its head.
import { angleBetween, approach, clamp, headingTo, type Vector } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { CALM_TURN } from '../agents/guardian-mind.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

/** The head's turn either way, in radians: at most, and when it sweeps standing and walking. */
const HEAD = { limit: 1.2, standing: 0.7, walking: 0.35 } as const;
/** Radians a second of the head, and the seconds that it takes to sweep there and back. */
const HEAD_SPEED = 4;
const SWEEP = 5.7;

/** What it turns to while it stands. A stretch is made toward nothing. */
export function focusOf({ isAimFixed, aim, gesture, gait }: Guardian): Readonly<Vector> | undefined {
  return isAimFixed ? aim : gesture && gesture.act !== 'stretch' ? gesture : gait.watched;
}

export function turn(guardian: Guardian, heading: number, seconds: number): void {
  const most = guardian.traits.turnSpeed * (guardian.alertness === 'calm' ? CALM_TURN : 1) * seconds;
  guardian.heading += clamp(angleBetween(guardian.heading, heading), -most, most);
}

export function moveHead(world: World, guardian: Guardian, seconds: number): void {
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
