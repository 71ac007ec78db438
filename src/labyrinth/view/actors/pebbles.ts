// Draws the pebbles in flight.
import { lerp } from '../../../core/math.ts';
import type { ActorContext } from './actor-context.ts';
import { Placement } from './placement.ts';

const root = new Placement();

export function drawPebbles({ world, models, now: { blend, time } }: ActorContext): void {
  for (const { previous, x, y, z } of world.pebbles) {
    root.stand(
      lerp(previous.x, x, blend),
      lerp(previous.y, y, blend),
      lerp(previous.z, z, blend),
      0,
      time * 14,
    );
    models.pebble.place(root).draw({ dimmest: 0.7 });
  }
}
