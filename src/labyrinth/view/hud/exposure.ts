// Why a guardian can see the hunter: the one thing that the player would do best to change.
import { distance } from '../../../core/math.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { exposureTo } from '../../rules/hunter/lean.ts';
import type { World } from '../../rules/world.ts';

export type Exposure = 'close' | 'leaning' | 'lamp' | 'running' | 'lit';

/** Under this the HUD says that the hunter is in shadow, and under the next, half lit. */
export const LIGHT = { shadow: 0.3, dim: 0.65 } as const;

export function whySeen(world: World, guardian: Guardian): Exposure {
  const { hunter, parameters, lights } = world;
  const gap = distance(guardian, hunter);
  if (gap <= parameters['sight.allRound']) return 'close';
  if (exposureTo(world, guardian) < 1) return 'leaning';
  const standingLight = lights.at(hunter.x, hunter.y);
  if (standingLight < LIGHT.shadow && hunter.visibility >= LIGHT.shadow) return 'lamp';
  if (hunter.visibility >= LIGHT.dim) return 'lit';
  if (hunter.pace === 'run' && hunter.speed > 0) return 'running';
  return hunter.visibility < LIGHT.shadow && gap <= 2 * parameters['sight.darkRange'] ? 'close' : 'lit';
}
