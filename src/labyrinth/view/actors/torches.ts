// Draws the torches in view, with their flames and embers, and the dust that drifts in their light.
import { distance, headingTo, length } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import type { LightSource } from '../../rules/light/source.ts';
import type { Colour } from '../palette.ts';
import type { ActorContext } from './actor-context.ts';
import { BLACK } from './colours.ts';
import { fraction, scatter, swell } from './curves.ts';
import { Placement } from './placement.ts';
import { FLAME_FRAMES, SPRITE } from './sprite-atlas.ts';

/** Cells from the eye beyond which a torch is only its flame, and within which it throws embers. */
const BRACKET_RANGE = 20;
const EMBER_RANGE = 9;
/** Cells from the foot of a flame to its centre. */
const FLAME_FOOT = 0.13;
/** Where each mote of dust starts, and how far through its fall, from 0 to 1. */
const MOTES = Array.from({ length: 20 }, (_, mote) => ({
  x: scatter(mote),
  y: scatter(mote + 0.3),
  fall: scatter(mote + 0.7),
}));
/** Dust repeats in squares this many cells wide, one of which is always centred on the eye. */
const DUST_SQUARE = 6;

const root = new Placement();
const point: Point = { x: 0, y: 0, z: 0 };
const light: Colour = [0, 0, 0];
const deep: Colour = [0, 0, 0];

export function drawTorches(context: ActorContext): void {
  const { eye, inView, nearby } = context;
  for (const source of nearby.lights) {
    if (source.kind === 'shaft' || source.kind === 'treasure' || !inView(source.x, source.y)) continue;
    const away = distance(source, eye);
    if (away < BRACKET_RANGE) drawHolder(context, source);
    if (source.lit) drawFlame(context, source, away);
  }
}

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

function drawFlame({ eye, palette, sprites, now }: ActorContext, source: LightSource, away: number): void {
  const { x, y, z } = source;
  const { flame } = palette;
  const seed = x * 7.3 + y;
  const time = now.time + scatter(seed) * 10;
  // A deeper colour, overdriven, runs from that colour at the edge to a pale heart.
  for (let part = 0; part < 3; part++) deep[part] = flame[part] ** 2.2;
  const width = source.kind === 'wall-torch' ? 0.36 : 0.44;
  sprites.ink(SPRITE.glow, flame, 0.26 + 0.03 * Math.sin(time * 11)).halo(source, width * 2.8, 0, 0.45);
  sprites.ink(SPRITE.flame + (Math.floor(time * 14) % FLAME_FRAMES), deep, 2.5, 1);
  sprites.panel(
    root.stand(x, y, z - FLAME_FOOT, headingTo(eye, source)),
    0,
    width * 0.58,
    width,
    width * 1.35,
  );
  if (away > EMBER_RANGE) return;
  for (let ember = 0; ember < 3; ember++) {
    const flight = time * 0.6 + ember / 3;
    const rise = fraction(flight);
    const drift = seed + ember + Math.floor(flight) * 3;
    point.x = x + (scatter(drift) - 0.5) * 0.35 * rise + 0.02 * Math.sin(rise * 9);
    point.y = y + (scatter(drift + 0.5) - 0.5) * 0.35 * rise;
    point.z = z + 0.7 * rise;
    sprites.ink(SPRITE.square, flame, 1.6 * (1 - rise)).billboard(point, 0.016, rise * 6);
  }
}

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
