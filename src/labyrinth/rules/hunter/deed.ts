// The shape of one thing that the Use key can do. Each lives with its piece, and `hands.ts` lists them.
import type { Vector } from '../../../core/math.ts';
import type { Neighbours } from '../things.ts';
import type { World } from '../world.ts';

export interface Deed<Target> {
  /** Cells from the hunter to the target's place. */
  readonly reach: number;
  /** How long the hands are at it before it takes effect. */
  seconds(world: World, target: Target): number;
  /** It starts over for as long as the key is held. Any other takes a press each time. */
  readonly repeats?: true;
  /** All nearby that it could be done to now. It changes nothing. */
  targets(world: World, near: Neighbours): readonly Target[];
  placeOf(target: Target): Readonly<Vector>;
  perform(world: World, target: Target): void;
}
