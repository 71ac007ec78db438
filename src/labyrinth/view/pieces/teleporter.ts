// A teleporter's pad, in the colour that it shares with its partner.
import { centreOf, indexOf } from '../../rules/space/grid.ts';
import { TELEPORTER_TINTS } from '../actors/colours.ts';
import { Placement } from '../actors/placement.ts';
import type { PieceLook } from './look.ts';
import { drawUpdraught } from './sparkle.ts';

const root = new Placement();

export const teleporter: PieceLook = {
  files: ['teleporter'],
  draw(context, pad) {
    const { world, models, now } = context;
    const { x, y } = centreOf(pad);
    const pair = Math.floor(world.things.ranks[indexOf(world.terrain, pad)] / 2);
    const tint = TELEPORTER_TINTS[pair % TELEPORTER_TINTS.length];
    const { halo } = models.teleporter.joint;
    halo.yaw = now.time;
    halo.up = 0.12 * Math.sin(now.time * 1.3);
    models.teleporter.place(root.stand(x, y, 0)).draw({ tint, dimmest: 0.5 });
    drawUpdraught(context, x, y, tint);
  },
};
