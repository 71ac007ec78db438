// A gong. Rung, it swings and sends out rings; unhooked, its disc lies on the floor.
import { TURN } from '../../../core/math.ts';
import { SUN } from '../actors/colours.ts';
import { ease, fraction, jolt } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import { SPRITE } from '../actors/sprite-atlas.ts';
import type { PieceLook } from './look.ts';
import { handling, sinceChange } from './motion.ts';
import { standAside } from './placing.ts';

const RINGING_SECONDS = 4;

const root = new Placement();

export const gong: PieceLook = {
  files: ['gong'],
  draw(context, cell) {
    const { world, models, sprites } = context;
    const age = sinceChange(context, cell);
    const isUnhooked = world.unhookedGongs.has(cell);
    const ringing = isUnhooked ? 0 : jolt(age, RINGING_SECONDS);
    const lowered = isUnhooked ? 1 : ease(handling(context, cell), 0.4, 1);
    const { disc } = models.gong.joint;
    disc.up = -0.85 * lowered;
    disc.pitch = (-TURN / 4) * lowered + (ringing && 0.3 * ringing * Math.sin(age * 9));
    models.gong.place(standAside(root, world.maze, cell));
    models.gong.draw({
      dimmest: isUnhooked ? 0.45 : 0.7,
      rim: 0.6 * (1 - lowered),
      blaze: 0.5 * ringing ** 3,
    });
    root.move(0, 0.56, 0.12);
    for (let wave = 0; wave < 3 && ringing > 0; wave++) {
      const spread = fraction(age * 1.2 + wave / 3);
      sprites
        .ink(SPRITE.ring, SUN, ringing * (1 - spread))
        .panel(root, 0, 0, 0.7 + 2 * spread, 0.7 + 2 * spread);
    }
  },
};
