// The fire pot, which flushes a hunter out of cover.
import type { Vector } from '../../../core/math.ts';

/** It flies in an arc from `from`, lands at its own place, and burns there within `radius`. Times are ticks. */
export interface FirePot extends Readonly<Vector> {
  readonly from: Readonly<Vector>;
  readonly radius: number;
  readonly thrownAt: number;
  readonly landsAt: number;
  readonly diesAt: number;
}
