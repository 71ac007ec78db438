// A portcullis. It is wound up slowly and drops at once; raised, its teeth and its sign still show.
import type { Thing } from '../../../../maze-compiler/things.ts';
import { distance } from '../../../core/math.ts';
import { isShut } from '../../rules/barriers.ts';
import { nearestIn, SIDES } from '../../rules/space/grid.ts';
import { LOCK_TINTS, type Tint } from '../actors/colours.ts';
import { ease, swell } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import type { PieceLook } from './look.ts';
import { sinceChange } from './motion.ts';
import { beside, facesEye, hasFace, standAsFace } from './placing.ts';
import { drawSigned } from './signs.ts';

/** Cells that the bars rise, and that the sign rises with them. */
const LIFT = { bars: 1.5, badge: 0.3 } as const;
const SECONDS = { rise: 1.1, drop: 0.25 } as const;
/** The alarm's gates wear none of the eight colours, but hot iron. */
const EMBERS: Tint = [0.75, 0.3, 0.2];
const RED_HOT: Tint = [1.3, 0.3, 0.1];

const root = new Placement();

/** How far up a gate is, `age` seconds after it moved. It hurries for an eye that is `gap` cells from it. */
export function gateLift(isDown: boolean, age: number, gap: number): number {
  if (!isDown) return ease(Math.max(age / SECONDS.rise, 1.2 - gap), 0, 1);
  return Math.max(0, 1 - (age / SECONDS.drop) ** 2) + 0.04 * swell(age, SECONDS.drop, 2 * SECONDS.drop);
}

export const gate: PieceLook<Thing<'gate'>> = {
  files: ['gate', 'signs'],
  draw(context, cell) {
    const { world, models, eye, now } = context;
    const { lock } = cell;
    const isDown = isShut(world, cell);
    const lift = gateLift(isDown, sinceChange(context, cell), distance(eye, nearestIn(cell, eye)));
    const tint = lock !== 'alarm' ? LOCK_TINTS[lock] : isDown && now.time % 1.2 < 0.6 ? RED_HOT : EMBERS;
    models.gate.joint.bars.up = lift * LIFT.bars;
    models.gate.joint.badge.up = Math.min(lift * LIFT.bars, LIFT.badge);
    for (let side = 0; side < SIDES.length; side++) {
      const { x, y } = beside(cell, side);
      if (!hasFace(world.terrain, cell, side) || world.things.at('gate', x, y)?.lock === lock) continue;
      // One set of bars is easier to see through than two.
      if (lift < 0.9 && !facesEye(context, cell, side)) continue;
      const litAt = standAsFace(root, cell, side);
      drawSigned(context, models.gate.place(root), lock, { tint, dimmest: 0.65, litAt }, 1.8);
    }
  },
};
