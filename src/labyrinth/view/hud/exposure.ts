// Why a guardian can see the hunter: the one thing that the player would do best to change.
import { distance } from '../../../core/math.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { lampLight, lightAt } from '../../rules/guardians/lamps.ts';
import { exposureTo } from '../../rules/hunter/lean.ts';
import type { World } from '../../rules/world.ts';
import { EDGE_LIGHT } from '../scenery/pools.ts';

export type Exposure = 'close' | 'leaning' | 'lamp' | 'flash' | 'running' | 'lit';

/** Under this the HUD says that the hunter is in shadow, as the floor looks, and under the next, half lit. */
export const LIGHT = { shadow: EDGE_LIGHT, dim: 0.65 } as const;

/** No guardian sees or shoots farther than this many cells. */
export const FARTHEST_SIGHT = 40;

export function whySeen(world: World, guardian: Guardian): Exposure {
  const { hunter, parameters } = world;
  const gap = distance(guardian, hunter);
  if (gap <= parameters['sight.allRound']) return 'close';
  if (exposureTo(world, guardian) < 1) return 'leaning';
  const light = lightAt(world, hunter);
  if (hunter.visibility - light > LIGHT.shadow) return 'flash';
  if (light >= LIGHT.shadow && lampLight(world, hunter) > light / 2) return 'lamp';
  if (hunter.visibility >= LIGHT.dim) return 'lit';
  if (hunter.pace === 'run' && hunter.speed > 0) return 'running';
  return hunter.visibility < LIGHT.shadow ? 'close' : 'lit';
}
