// The lights that draw the eye to a piece: flames, winking stars, and streaks that rise.
import { distance, headingTo } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import type { Tint } from '../actors/colours.ts';
import { fraction, scatter, swell } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import { FLAME_FRAMES, SPRITE } from '../actors/sprite-atlas.ts';
import type { Colour } from '../palette.ts';

/** Cells from the eye beyond which there are few streaks, so that a field of them leaves room in the batch. */
const STREAK_RANGE = 9;

const root = new Placement();
const deep: Colour = [0, 0, 0];

export function drawFlame({ eye, sprites, now }: ActorContext, foot: Point, tint: Tint, width: number): void {
  const { x, y, z } = foot;
  const time = now.time + scatter(x * 7.3 + y) * 10;
  // A deeper colour, overdriven, runs from that colour at the edge to a pale heart.
  for (let part = 0; part < 3; part++) deep[part] = tint[part] ** 2.2;
  sprites.ink(SPRITE.glow, tint, 0.26 + 0.03 * Math.sin(time * 11));
  sprites.halo(root.stand(x, y, z + width / 3), width * 2.8, 0, 0.45);
  sprites.ink(SPRITE.flame + (Math.floor(time * 14) % FLAME_FRAMES), deep, 2.5, 1);
  sprites.panel(root.stand(x, y, z, headingTo(eye, foot)), 0, width * 0.58, width, width * 1.35);
}

/** Stars that wink in and out within a box of this size. */
export function drawGlints(
  { sprites, now }: ActorContext,
  at: Point,
  tint: Tint,
  count: number,
  box: number,
): void {
  for (let glint = 0; glint < count; glint++) {
    const time = now.time * 0.8 + glint / count;
    const seed = at.x + glint + Math.floor(time) * count;
    const x = at.x + box * (scatter(seed) - 0.5);
    const y = at.y + box * (scatter(seed + 0.3) - 0.5);
    const z = at.z + box * (scatter(seed + 0.6) - 0.5) + 0.1 * fraction(time);
    sprites.ink(SPRITE.glint, tint).halo({ x, y, z }, 0.16 * swell(fraction(time), 0, 1));
  }
}

/** Streaks of light that rise from a ring on the floor. */
export function drawUpdraught({ eye, sprites, now }: ActorContext, x: number, y: number, tint: Tint): void {
  sprites.ink(SPRITE.glow, tint, 0.45).halo({ x, y, z: 0.5 }, 1.5, 0, 0.5);
  const streaks = distance(eye, { x, y }) < STREAK_RANGE ? 14 : 3;
  for (let streak = 0; streak < streaks; streak++) {
    const rise = fraction(now.time * (0.4 + 0.3 * scatter(streak)) + scatter(streak + 0.5));
    root.stand(x, y, rise * 1.4, streak * 2.4 + now.time * 0.5).move(0, 0, 0.33);
    const top = { x: root.x, y: root.y, z: root.z + 0.12 + 0.3 * rise };
    sprites.ink(SPRITE.streak, tint, swell(rise, -0.3, 1)).beam(root, top, 0.025);
  }
}
