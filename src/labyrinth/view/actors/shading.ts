// How one copy of a model is lit and tinted.
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { length, lerp, type Vector } from '../../../core/math.ts';
import { lightFrom } from '../../rules/light/source.ts';
import type { ViewContext } from '../context.ts';
import type { Colour } from '../palette.ts';
import type { Tint } from './colours.ts';

export interface Shading {
  /** The colour of its lamps and enamel. */
  readonly tint?: Tint;
  /** The least light on it, and where it takes its light from if not where it stands. */
  readonly dimmest: number;
  readonly litAt?: Readonly<Vector>;
  /** From 0 to 1: a lit edge and less fog, for what must stand out. */
  readonly rim?: number;
  /** From 0 to 1: white heat, at the instant of a hit. */
  readonly blaze?: number;
  /** From 0 to 1: the pale crust of a statue. It takes the place of any blaze. */
  readonly patina?: number;
  /** Edged in black at a distance, which doubles its triangles. */
  readonly outlined?: boolean;
  /** Its very shape has a meaning, so it is never drawn coarser. */
  readonly exact?: boolean;
  /** In the hunter's hands, and so in front of everything. */
  readonly held?: boolean;
}

/** How much of the light's hue a model loses, so that bronze is still bronze by a green flame. */
const BLEACH = 0.35;
/** The colour of the light that is added in the dark. It makes up for the blue of the shadows. */
const WARMTH: Tint = [1.15, 0.98, 0.85];

/** `direction` is a unit vector in the scene, toward the light. */
const light = { colour: [0, 0, 0] as Colour, direction: new Vector3() };

/** The one light on a model that stands at `place`. It holds until the next call. */
export function lightOn(context: ViewContext, place: Readonly<Vector>, shading: Shading): typeof light {
  const { colour, direction } = light;
  const { x, y } = shading.litAt ?? place;
  context.lightAt(x, y, colour);
  const level = (colour[0] + colour[1] + colour[2]) / 3;
  const lift = Math.max(0, shading.dimmest - level * 0.6);
  // Past full light, bronze would only bleach into the plaster behind it.
  for (let part = 0; part < 3; part++)
    colour[part] = lerp(colour[part], level, BLEACH) / Math.max(1, level) + lift * WARMTH[part];

  // The torches pull the light their way, from a start above the eye's left that never leaves a model black.
  direction.set(-0.5 * Math.cos(context.eye.heading + 0.7), 0.55, 0.5 * Math.sin(context.eye.heading + 0.7));
  for (const source of context.nearby.lights) {
    if (Math.abs(source.x - x) > source.radius || Math.abs(source.y - y) > source.radius) continue;
    const pull =
      (0.9 * lightFrom(context.world.terrain, source, x, y)) / (0.5 + length(source.x - x, source.y - y));
    direction.addInPlaceFromFloats(pull * (source.x - x), 0, pull * (y - source.y));
  }
  direction.normalize();
  return light;
}
