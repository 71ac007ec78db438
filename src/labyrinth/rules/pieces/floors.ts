// What is underfoot, and how far a step on it is heard.
import type { Vector } from '../../../core/math.ts';
import type { Pace } from '../command.ts';
import type { World } from '../world.ts';

export type Footing = 'stone' | 'gravel' | 'carpet';

export function footingAt({ things }: World, { x, y }: Readonly<Vector>): Footing {
  return things.at('gravel', x, y) ? 'gravel' : things.at('carpet', x, y) ? 'carpet' : 'stone';
}

/** In cells. */
export function stepNoise({ parameters }: World, pace: Pace, footing: Footing): number {
  if (footing === 'carpet') return 0;
  const onStone = pace === 'sneak' ? 0 : parameters[pace === 'run' ? 'noise.run' : 'noise.walk'];
  return onStone + (footing === 'gravel' ? parameters['gravel.noise'] : 0);
}
