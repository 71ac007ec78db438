// Leaning round a corner. The hunter's place moves aside while the feet stay, so whatever can be seen and
// shot at from there can see and shoot back. A head alone is only slow to be noticed. It is no dodge:
// the body can still be hit, and goes no faster than a sneak.
import { approach, clamp, cos, sin, type Vector } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { isClear } from '../space/sight.ts';
import { slide } from '../space/slide.ts';
import type { World } from '../world.ts';

/** Seconds to lean right out, or back. */
const LEAN_TIME = 0.25;

/** To be called with the hunter standing on their feet. `wanted` is from -1 (left) to 1 (right). */
export function lean({ hunter, parameters, terrain }: World, wanted: number): void {
  hunter.lean = approach(hunter.lean, clamp(wanted, -1, 1), TICK_SECONDS / LEAN_TIME);
  if (hunter.lean === 0) return;
  const aside = hunter.lean * parameters['lean.reach'];
  slide(terrain, hunter, hunter.shape.radius, -sin(hunter.heading) * aside, cos(hunter.heading) * aside);
}

/** Whether the hunter leans from behind something that hides their body from `eye`. */
export function isCovered({ hunter, terrain }: World, eye: Readonly<Vector>): boolean {
  return hunter.lean !== 0 && !isClear(terrain, eye.x, eye.y, hunter.feet.x, hunter.feet.y);
}

/** What multiplies the rate at which a guardian at `eye` notices the hunter. */
export function exposureTo(world: World, eye: Readonly<Vector>): number {
  return isCovered(world, eye) ? world.parameters['lean.exposure'] : 1;
}
