// The light that moves: lamps and burning pots. It is too restless to bake, so it is worked out at the corners of
// the cells on each frame, shadows and all. Like the light map it wraps round, and it costs nothing while all are out.
import { lerp, type Vector } from '../../../core/math.ts';
import { carriedLights, type Glow } from '../../rules/guardians/lamps.ts';
import { lightFrom } from '../../rules/light/source.ts';
import type { World } from '../../rules/world.ts';
import { VIEW_RANGE } from '../atmosphere.ts';
import type { Colour } from '../palette.ts';
import { WINDOW } from './light-map.ts';

/** What a lamp adds at full strength, on top of making a pool. */
export const LAMPLIGHT: Readonly<Colour> = [0.46, 0.31, 0.13];
/** How many times its own strength a lamp lifts the dark by. */
export const LAMP_LIFT = 2.5;

/** Only the nearest are shown. */
const MOST = 12;
/** Seconds in which a corner catches up, so that one which a moving lamp uncovers does not blink. */
const LAG = 0.12;
/** A corner is looked at from this many cells nearer the lamp, since it may be a wall's. */
const HAIR = 0.02;

const indexOf = (x: number, y: number): number => (y & (WINDOW - 1)) * WINDOW + (x & (WINDOW - 1));

export class LampMap {
  /** The light at each corner, up to 255 for full light. */
  readonly texels = new Uint8Array(WINDOW * WINDOW);
  onChanged?: () => void;
  private readonly world: World;
  private readonly wanted = new Float32Array(WINDOW * WINDOW);
  private readonly shown = new Float32Array(WINDOW * WINDOW);
  private isDark = true;

  constructor(world: World) {
    this.world = world;
  }

  update(eye: Readonly<Vector>, seconds: number): void {
    const { texels, wanted, shown } = this;
    const glows = carriedLights(this.world, eye, VIEW_RANGE).slice(0, MOST);
    if (this.isDark && glows.length === 0) return;
    wanted.fill(0);
    for (const glow of glows) this.shine(glow);
    const share = 1 - Math.exp(-seconds / LAG);
    this.isDark = true;
    for (let at = 0; at < texels.length; at++) {
      shown[at] = lerp(shown[at], Math.min(1, wanted[at]), share);
      texels[at] = shown[at] * 255;
      if (texels[at] > 0) this.isDark = false;
    }
    this.onChanged?.();
  }

  /** From 0 to 1, blended between the four nearest corners. */
  read(x: number, y: number): number {
    if (this.isDark) return 0;
    const along = (row: number): number =>
      lerp(this.shown[indexOf(x, row)], this.shown[indexOf(x + 1, row)], x % 1);
    return lerp(along(y), along(y + 1), y % 1);
  }

  private shine(glow: Glow): void {
    const { terrain } = this.world;
    const reach = Math.min(glow.radius, WINDOW / 2 - VIEW_RANGE);
    for (let y = Math.max(1, Math.ceil(glow.y - reach)); y < Math.min(terrain.height, glow.y + reach); y++) {
      for (let x = Math.max(1, Math.ceil(glow.x - reach)); x < Math.min(terrain.width, glow.x + reach); x++) {
        const [nearX, nearY] = [x + (glow.x < x ? -HAIR : HAIR), y + (glow.y < y ? -HAIR : HAIR)];
        this.wanted[indexOf(x, y)] += lightFrom(terrain, glow, nearX, nearY);
      }
    }
  }
}
