// The shape of one thing that a guardian can be doing. `mind.ts` lists them in order of urgency.
import type { World } from '../../world.ts';
import type { BehaviourName, Guardian } from '../guardian.ts';

export interface Behaviour {
  readonly name: BehaviourName;
  /** Whether it suits the guardian now. It changes nothing. */
  applies(world: World, guardian: Guardian): boolean;
  /** Gives orders from `orders.ts`, on each thought for as long as it is chosen. It begins standing. */
  act(world: World, guardian: Guardian): void;
}
