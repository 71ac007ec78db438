// The lights that draw the eye to a piece: winking stars, and streaks that rise.
import type { Point } from '../../rules/events.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import type { Tint } from '../actors/colours.ts';
import { fraction, scatter, swell } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import { SPRITE } from '../actors/sprite-atlas.ts';

const root = new Placement();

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
export function drawUpdraught({ sprites, now }: ActorContext, x: number, y: number, tint: Tint): void {
  sprites.ink(SPRITE.glow, tint, 0.45).halo({ x, y, z: 0.5 }, 1.5, 0, 0.5);
  for (let streak = 0; streak < 14; streak++) {
    const rise = fraction(now.time * (0.4 + 0.3 * scatter(streak)) + scatter(streak + 0.5));
    root.stand(x, y, rise * 1.4, streak * 2.4 + now.time * 0.5).move(0, 0, 0.33);
    const top = { x: root.x, y: root.y, z: root.z + 0.12 + 0.3 * rise };
    sprites.ink(SPRITE.streak, tint, swell(rise, -0.3, 1)).beam(root, top, 0.025);
  }
}
