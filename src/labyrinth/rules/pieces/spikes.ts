// Spikes. All of a maze's rise together, at the end of each period, so that their rhythm can be learnt.
import type { Vector } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { type Body, since } from '../body.ts';
import type { World } from '../world.ts';

/** Seconds for which they stand up, and for which their tips show before that. */
export const SPIKES = { up: 0.7, warning: 0.45 } as const;

/** Seconds until they next rise. While they are up it is 0 or less, down to -`SPIKES.up`. */
export function untilSpikes({ parameters, tick }: Pick<World, 'parameters' | 'tick'>): number {
  const period = parameters['spikes.period'];
  return period - SPIKES.up - ((tick * TICK_SECONDS) % period);
}

/** Whether spikes strike a body on this tick. Each rise strikes it once. */
export function isSpiked(world: World, body: Body, feet: Readonly<Vector> = body): boolean {
  if (world.maze.spikes.length === 0) return false;
  if (!world.things.at('spikes', feet.x, feet.y) || untilSpikes(world) > 0) return false;
  if (since(world, body.spikedAt) <= SPIKES.up) return false;
  body.spikedAt = world.tick;
  return true;
}
