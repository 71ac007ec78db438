// Leaning round a corner. The hunter's place moves aside while the feet stay, so whatever can be seen and
// shot at from there can see and shoot back. A head alone is only slow to be noticed.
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

/** What multiplies the rate at which a guardian at `eye` notices the hunter. */
export function exposureTo({ hunter, parameters, terrain }: World, eye: Readonly<Vector>): number {
  const isCovered = hunter.lean !== 0 && !isClear(terrain, eye.x, eye.y, hunter.feet.x, hunter.feet.y);
  return isCovered ? parameters['lean.exposure'] : 1;
}
