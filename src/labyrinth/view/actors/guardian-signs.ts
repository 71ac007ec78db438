// What tells from afar what is on a guardian's mind: the glow of its eye, and a sign or snores over its head.
import { headingTo, type Vector } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import type { ActorContext } from './actor-context.ts';
import { ALERT_TINTS, DAYLIGHT, type Tint } from './colours.ts';
import { ease, fraction, jolt, swell } from './curves.ts';
import type { Placement } from './placement.ts';
import { SPRITE } from './sprite-atlas.ts';

/** The least size of a sign and of an eye's glow, as shares of the screen's height. */
const SIGN_SHARE = 0.04;
const EYE_SHARE = 0.03;

const point: Point = { x: 0, y: 0, z: 0 };

/** The glow shows only from the side that the eye looks to. */
export function drawEye({ sprites, eye }: ActorContext, lens: Placement, tint: Tint): void {
  const strength = ease(Math.cos(headingTo(lens, eye) - lens.heading), -0.3, 0.5);
  const least = sprites.span(lens, EYE_SHARE);
  sprites.ink(SPRITE.glow, tint, strength * 0.8).halo(lens, Math.max(0.22, least), 0, 0.12);
  // Far off the lens is under a pixel, and its glow alone would whiten against a lit wall.
  sprites.ink(SPRITE.disc, tint, strength * ease(least, 0.2, 0.35), 1).billboard(lens, least * 0.28, 0, 0.2);
}

/** It pops as it changes, which was `age` seconds ago. */
export function drawAlertness(
  { sprites, world }: ActorContext,
  { alertness, shape }: Guardian,
  { x, y }: Readonly<Vector>,
  age: number,
): void {
  point.x = x;
  point.y = y;
  point.z = shape.height + 0.2;
  const size = Math.max(0.2, sprites.span(point, SIGN_SHARE)) * (1 + 0.7 * jolt(age, 0.35));
  point.z = Math.min(point.z + size / 2, world.ceilings.at(x, y) - size / 2);
  sprites.ink(SPRITE[alertness], ALERT_TINTS[alertness], 1, 1).billboard(point, size, 0, 0.5);
}

export function drawSnores({ sprites, now }: ActorContext, head: Readonly<Point>): void {
  for (let snore = 0; snore < 3; snore++) {
    const rise = fraction(now.time * 0.35 + snore / 3);
    point.x = head.x + 0.08 * Math.sin(rise * 6);
    point.y = head.y + 0.15 * rise;
    point.z = head.z + 0.25 + 0.45 * rise;
    const size = Math.max(0.2, sprites.span(point, SIGN_SHARE)) * (0.5 + 0.6 * rise);
    sprites.ink(SPRITE.asleep, DAYLIGHT, swell(rise, 0, 1), 1).billboard(point, size, 0, 0.5);
  }
}
