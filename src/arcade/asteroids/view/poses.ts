// Where a thing is drawn: between two ticks, and once more for each edge of the field that it crosses.
import type { Vector } from '../../../core/math.ts';
import { wrap } from '../rules/space.ts';
import type { Mover } from '../rules/state.ts';
import { FIELD } from '../rules/tuning.ts';

export interface Pose extends Vector {
  angle: number;
}

const pose: Pose = { x: 0, y: 0, angle: 0 };

/** Calls `draw` for each pose that the mover had `lag` seconds ago. `reach` is its drawn radius. */
export function forEachPose<Thing extends Mover & { angle?: number; spin?: number }>(
  thing: Thing,
  reach: number,
  lag: number,
  draw: (pose: Readonly<Pose>, thing: Thing) => void,
): void {
  const firstX = wrap(thing.x - thing.vx * lag + reach) - reach;
  const firstY = wrap(thing.y - thing.vy * lag + reach) - reach;
  pose.angle = (thing.angle ?? 0) - (thing.spin ?? 0) * lag;
  for (pose.y = firstY; pose.y < FIELD + reach; pose.y += FIELD) {
    for (pose.x = firstX; pose.x < FIELD + reach; pose.x += FIELD) draw(pose, thing);
  }
}
