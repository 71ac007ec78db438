// The treasure on its pedestal.
import { headingTo } from '../../../core/math.ts';
import { SUN } from '../actors/colours.ts';
import { Placement } from '../actors/placement.ts';
import { SPRITE } from '../actors/sprite-atlas.ts';
import type { PieceLook } from './look.ts';
import { drawGlints } from './sparkle.ts';

const root = new Placement();

export const treasure: PieceLook = {
  near: ({ world }) => [world.lights.treasure],
  draw(context, { x, y }) {
    const { eye, world, models, sprites, now } = context;
    models.pedestal.place(root.stand(x, y, 0)).draw({ dimmest: 0.8 });
    if (world.hunter.hasTreasure) return;
    // It turns its face to whoever comes, and nods about that.
    const heading = headingTo(root, eye) + 0.6 * Math.sin(now.time * 0.7);
    root.stand(x, y, 0.9 + 0.03 * Math.sin(now.time * 1.5), heading).resize(1.15);
    models.treasure.place(root).draw({ dimmest: 0.5, rim: 1 });
    const sun = { x, y, z: root.z + 0.12 };
    const size = Math.min(Math.max(1.9, sprites.span(sun, 0.14)), sprites.span(sun, 0.5));
    sprites.ink(SPRITE.rays, SUN, 0.6).billboard(sun, size, now.time * 0.15, -0.2);
    drawGlints(context, sun, SUN, 6, 0.8);
  },
};
