// A torch, drawn or placed by the rules, with its flame and embers.
import { distance } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import type { LightSource } from '../../rules/light/source.ts';
import { isTorch } from '../../rules/pieces/torches.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import { BLACK } from '../actors/colours.ts';
import { fraction, scatter } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import { SPRITE } from '../actors/sprite-atlas.ts';
import type { PieceLook } from './look.ts';
import { drawFlame } from './sparkle.ts';

/** Cells from the eye beyond which a torch is only its flame, and within which it throws embers. */
const BRACKET_RANGE = 20;
const EMBER_RANGE = 9;
/** Cells from the foot of a flame to its centre. */
const FLAME_FOOT = 0.13;

const root = new Placement();
const point: Point = { x: 0, y: 0, z: 0 };

export const torch: PieceLook<LightSource> = {
  isImplied: () => true,
  near: ({ nearby }) => nearby.lights.filter(isTorch),
  draw(context, source) {
    const away = distance(source, context.eye);
    if (away < BRACKET_RANGE) drawHolder(context, source);
    if (!source.lit) return;
    const foot = root.stand(source.x, source.y, source.z - FLAME_FOOT);
    drawFlame(context, foot, context.palette.flame, source.kind === 'wall-torch' ? 0.36 : 0.44);
    if (away < EMBER_RANGE) drawEmbers(context, source);
  },
};

function drawHolder(
  { world, palette, models }: ActorContext,
  { kind, x, y, z, facing, lit }: LightSource,
): void {
  const model = kind === 'wall-torch' ? models.sconce : models.brazier;
  model.place(root.stand(x, y, z - FLAME_FOOT, facing));
  if (kind === 'hanging-torch') {
    const { place } = model.joint.chain;
    place.resize(1, Math.max(0.01, world.ceilings.at(x, y) - place.z), 1);
  }
  model.draw(lit ? { tint: palette.flame, dimmest: 0.9 } : { tint: BLACK, dimmest: 0.3 });
}

function drawEmbers({ palette, sprites, now }: ActorContext, { x, y, z }: LightSource): void {
  const seed = x * 7.3 + y;
  const time = now.time + scatter(seed) * 10;
  for (let ember = 0; ember < 3; ember++) {
    const flight = time * 0.6 + ember / 3;
    const rise = fraction(flight);
    const drift = seed + ember + Math.floor(flight) * 3;
    point.x = x + (scatter(drift) - 0.5) * 0.35 * rise + 0.02 * Math.sin(rise * 9);
    point.y = y + (scatter(drift + 0.5) - 0.5) * 0.35 * rise;
    point.z = z + 0.7 * rise;
    sprites.ink(SPRITE.square, palette.flame, 1.6 * (1 - rise)).billboard(point, 0.016, rise * 6);
  }
}
