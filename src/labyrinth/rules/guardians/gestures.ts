// A gesture takes a guardian a moment, standing, and has its effect only if it is seen through.
import type { Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import type { Act } from '../agents/guardian-mind.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

const SECONDS: Readonly<Record<Act, number>> = {
  relight: 2,
  restart: 2,
  door: 0.4,
  gong: 1.5,
  jar: 1,
  throw: 0.5,
  stoop: 2,
  point: 0.9,
  stretch: 1.6,
};

export function beginGesture(
  { tick, events }: World,
  guardian: Guardian,
  act: Act,
  { x, y }: Readonly<Vector>,
  effect?: () => void,
): void {
  guardian.gesture = { act, x, y, startedAt: tick, endsAt: tick + ticksIn(SECONDS[act]) };
  guardian.effect = effect;
  events.push({ type: 'guardian-gestured', guardian, gesture: guardian.gesture });
}

export function finishGesture({ tick }: World, guardian: Guardian): void {
  const { effect } = guardian;
  breakOff(guardian);
  guardian.actedAt = tick;
  effect?.();
}

export function breakOff(guardian: Guardian): void {
  guardian.gesture = guardian.effect = undefined;
}
