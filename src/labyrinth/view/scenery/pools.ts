// Light stands in pools with a hard edge, so that a player can tell cover at a glance. The light map holds the
// colour that a place would have inside a pool, and its depth in one. Outside, that colour is dimmed to the theme's
// ambient. Depth changes evenly across the edge, so the edge is a clean line even between corners a cell apart.
import { clamp, lerp } from '../../../core/math.ts';
import type { Colour, Palette } from '../palette.ts';

/** The rules' light at the edge of a pool. What looks dark has less. */
export const EDGE_LIGHT = 0.17;

/** Depth runs from `least` to `most` with the light. Beyond that, up to 1, it says how near a flame is. */
export const DEPTH = { least: 0.15, edge: 0.8 * Math.cbrt(EDGE_LIGHT), most: 0.6 } as const;

/** How much of the ambient and of a torch's light there is in a pool, before any that the rules add. */
const BASE = { ambient: 0.35, torch: 0.55 } as const;

export function depthOf(light: number): number {
  return light === 0 ? DEPTH.least : clamp(0.8 * Math.cbrt(light), DEPTH.least, DEPTH.most);
}

/** One channel of the colour in a pool, where `light` in all has this `hue`. It levels off, and never burns out. */
export function poolColour(ambient: number, hue: number, light: number): number {
  // Outside a pool it hardly rises, so that the whole step is at the edge.
  const above = light - 0.8 * Math.min(light, EDGE_LIGHT);
  return BASE.ambient * ambient + hue * (BASE.torch + (1.35 * above) / (above + 1.6));
}

/** What multiplies that colour outside a pool. */
export function dimmingOf({ ambient, torch }: Palette): Colour {
  return ambient.map((part, channel) => part / poolColour(part, torch[channel], 0)) as Colour;
}

/** The share of its colour that a model keeps. Its edge is softer than the floor's, since the whole model changes at once. */
export function shareAt(depth: number, dimming: number): number {
  return lerp(dimming, 1, clamp((depth - DEPTH.edge) * 10 + 0.5, 0, 1));
}
