// How one model is lit and tinted. A single object is set up again for each model in turn.
import { length, lerp } from '../../../core/math.ts';
import type { Point } from '../../rules/events.ts';
import { lightFrom } from '../../rules/light/source.ts';
import type { World } from '../../rules/world.ts';
import type { ViewContext } from '../context.ts';
import type { Colour } from '../palette.ts';
import { WHITE } from './colours.ts';
import type { Nearby } from './nearby.ts';

/** How much of the light's hue a model loses, so that bronze is still bronze by a green flame. */
const BLEACH = 0.35;

/** The colour of the light that is added in the dark. It makes up for the blue of the shadows. */
const WARMTH: Readonly<Colour> = [1.15, 0.98, 0.85];

export class Look {
  readonly light: Colour = [0, 0, 0];
  /** A unit vector toward the brightest light. */
  readonly toLight: Point = { x: 0, y: 0, z: 1 };
  /** The colour of its lamps and enamel. */
  tint: Readonly<Colour> = WHITE;
  /** From 0 to 1: a lit edge and less fog, for what must stand out. */
  rim = 0;
  /** Edged in black at a distance, which doubles its triangles. */
  outlined = false;
  /** From 0 to 1: white heat, at the instant of a hit. */
  blaze = 0;
  /** In the hunter's hands, and so in front of everything. */
  held = false;
  private readonly context: ViewContext;
  private readonly world: World;
  private readonly nearby: Nearby;

  constructor(context: ViewContext, world: World, nearby: Nearby) {
    this.context = context;
    this.world = world;
    this.nearby = nearby;
  }

  /** Starts afresh with the light at a point, raised to at least `dimmest`. */
  at(x: number, y: number, tint: Readonly<Colour>, dimmest = 0.3): this {
    const { light } = this;
    this.context.lightAt(x, y, light);
    const level = (light[0] + light[1] + light[2]) / 3;
    // Past full light, bronze would only bleach into the plaster behind it.
    const lift = Math.max(0, dimmest - level * 0.6);
    for (let part = 0; part < 3; part++)
      light[part] = lerp(light[part], level, BLEACH) / Math.max(1, level) + lift * WARMTH[part];
    this.aimLight(x, y);
    this.tint = tint;
    this.rim = this.blaze = 0;
    this.held = this.outlined = false;
    return this;
  }

  /** The torches pull the light their way, from a start above the eye's left that never leaves a model black. */
  private aimLight(x: number, y: number): void {
    const { heading } = this.context.eye;
    let towardX = -0.5 * Math.cos(heading + 0.7);
    let towardY = -0.5 * Math.sin(heading + 0.7);
    for (const source of this.nearby.lights) {
      if (Math.abs(source.x - x) > source.radius || Math.abs(source.y - y) > source.radius) continue;
      const pull =
        (0.9 * lightFrom(this.world.terrain, source, x, y)) / (0.5 + length(source.x - x, source.y - y));
      towardX += pull * (source.x - x);
      towardY += pull * (source.y - y);
    }
    const size = length(length(towardX, towardY), 0.55);
    this.toLight.x = towardX / size;
    this.toLight.y = towardY / size;
    this.toLight.z = 0.55 / size;
  }
}
