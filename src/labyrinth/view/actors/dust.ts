// Draws the dust that drifts in the light around the eye.
import { length } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import type { Colour } from '../palette.ts';
import type { ActorContext } from './actor-context.ts';
import { fraction, scatter, swell } from './curves.ts';
import { SPRITE } from './sprite-atlas.ts';

/** Where each mote of dust starts, and how far through its fall, from 0 to 1. */
const MOTES = Array.from({ length: 20 }, (_, mote) => ({
  x: scatter(mote),
  y: scatter(mote + 0.3),
  fall: scatter(mote + 0.7),
}));
/** Dust repeats in squares this many cells wide, one of which is always centred on the eye. */
const DUST_SQUARE = 6;

const point: Point = { x: 0, y: 0, z: 0 };
const light: Colour = [0, 0, 0];

export function drawDust({ eye, inView, lightAt, sprites, now }: ActorContext): void {
  for (const mote of MOTES) {
    const life = now.time * 0.12 + mote.fall;
    const across = fraction(mote.x + (now.time * 0.04 - eye.x) / DUST_SQUARE) - 0.5;
    const along = fraction(mote.y + (0.2 * Math.sin(life * 5) - eye.y) / DUST_SQUARE) - 0.5;
    point.x = eye.x + across * DUST_SQUARE;
    point.y = eye.y + along * DUST_SQUARE;
    point.z = 1.9 - 1.6 * fraction(life);
    if (!inView(point.x, point.y)) continue;
    const strength = 0.8 * swell(fraction(life), 0, 1) * Math.max(0, 1 - 2 * length(across, along));
    sprites
      .ink(SPRITE.disc, lightAt(point.x, point.y, light), strength)
      .billboard(point, Math.min(0.018, sprites.span(point, 0.01)));
  }
}
