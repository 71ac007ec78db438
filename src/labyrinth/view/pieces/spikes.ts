// A trap: a pierced floor, through which the tips show as a warning, and then the spikes spring.
import { TICK_SECONDS } from '../../../core/time.ts';
import { SPIKES, untilSpikes } from '../../rules/pieces/spikes.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { Tint } from '../actors/colours.ts';
import { ease } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import { SPRITE } from '../actors/sprite-atlas.ts';
import { PATCH } from '../scenery/texture-atlas.ts';
import type { PieceLook } from './look.ts';
import { paveWith } from './paving.ts';

/** The share of their height that shows as a warning. */
const TIPS = 0.3;
/** Seconds. They are fully up as they start to hurt, and gone as they stop. */
const MOVE = { spring: 0.06, sink: 0.16 } as const;

/** The floor glows with it from the warning on, which shows even in the dark. */
const DANGER: Tint = [1, 0.2, 0.08];

const root = new Placement();

/** From 0 to 1, `until` seconds before they rise. */
export function spikesOut(until: number): number {
  const tips = TIPS * ease(until, SPIKES.warning, SPIKES.warning - MOVE.spring);
  return Math.max(tips, ease(until, MOVE.spring, 0)) * ease(until, -SPIKES.up, MOVE.sink - SPIKES.up);
}

export const spikes: PieceLook = {
  files: ['spikes'],
  pave: (cell) => paveWith(cell, PATCH.spikes),
  draw({ world, models, sprites, now }, cell) {
    const { x, y } = centreOf(cell);
    const out = spikesOut(untilSpikes(world) - now.blend * TICK_SECONDS);
    if (out === 0) return;
    sprites.ink(SPRITE.glow, DANGER, Math.min(1, out / TIPS)).floor(x, y, 1.6);
    // They grow rather than rise, since what is under the floor would be shaded all the same.
    models.spikes.place(root.stand(x, y, 0).resize(1, out, 1)).draw({ dimmest: 0.8, rim: 0.6, exact: true });
  },
};
