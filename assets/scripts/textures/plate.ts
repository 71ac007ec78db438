// One layer being painted. Each texel has a pigment, a tone and a height. Light from above then turns
// the heights into bevels and shadows, and tones snap to a few steps: that makes the look crisp and the
// files small.
import { clamp, lerp } from '../../../src/core/math.ts';
import { FINISH, LAYER_SIZE, type Patch } from '../../../src/labyrinth/view/scenery/texture-atlas.ts';
import { encodeWebp } from '../webp.ts';
import { type Field, noise, scaled } from './noise.ts';
import { EVERYWHERE, type Shape } from './shapes.ts';

export interface Pigment {
  /** As in CSS, 0xRRGGBB. */
  readonly colour: number;
  readonly finish: keyof typeof FINISH;
  /** What one step darker multiplies red, green and blue by. */
  readonly darkening: readonly number[];
}

/** Shadows lean to violet, as a painter's would, and what glows cools through red. */
const DARKENING = { lit: [0.89, 0.875, 0.895], glowing: [0.92, 0.8, 0.74] };

export function pigment(
  colour: number,
  finish: Pigment['finish'] = 'plain',
  darkening = finish === 'glowing' ? DARKENING.glowing : DARKENING.lit,
): Pigment {
  return { colour, finish, darkening };
}

export const HOLE = pigment(0x302820, 'hole');

export interface Brush {
  /** Without one, the brush only shades or carves what is there. */
  readonly pigment?: Pigment;
  /** Steps lighter, or darker when negative. */
  readonly tone?: number | Field;
  /** Sets the height, in texels. Without it, paint follows the surface beneath. */
  readonly height?: number;
  /** The edge slopes down, by its own width, over this many texels. */
  readonly bevel?: number;
  /** Keeps the tone beneath, as thin paint does. */
  readonly wash?: boolean;
}

/** Middle tones, which cover the most, go in half steps. */
const TONES = { darkest: -7, fineFrom: -2, fineTo: 1, lightest: 3 } as const;
/** Breaks up the borders between tones. */
const GRAIN = scaled(noise(0, 2), 0.22);
const TEXELS = LAYER_SIZE * LAYER_SIZE;

export class Plate {
  private pigments = Array.from({ length: TEXELS }, () => HOLE);
  private tones = new Float32Array(TEXELS);
  private heights = new Float32Array(TEXELS);
  private area: Omit<Patch, 'layer'> = { x: 0, y: 0, width: LAYER_SIZE, height: LAYER_SIZE };

  copy(): Plate {
    const copy = new Plate();
    copy.pigments = [...this.pigments];
    copy.tones = this.tones.slice();
    copy.heights = this.heights.slice();
    return copy;
  }

  /** Confines what follows to a patch, and measures from that patch's top left. */
  within(patch: Patch): this {
    this.area = patch;
    return this;
  }

  paint(shape: Shape, brush: Brush): this {
    const { tone = 0, bevel = 0 } = brush;
    this.visit(shape, (at, x, y, depth) => {
      if (brush.pigment) this.pigments[at] = brush.pigment;
      if (brush.pigment && !brush.wash) this.tones[at] = 0;
      this.tones[at] += typeof tone === 'number' ? tone : tone(x, y);
      if (brush.height !== undefined) this.heights[at] = brush.height - Math.max(0, bevel - depth);
    });
    return this;
  }

  fill(brush: Brush): this {
    return this.paint(EVERYWHERE, brush);
  }

  /** Thin paint over what is there. */
  wash(shape: Shape, colour: Pigment, tone: number | Field = 0): this {
    return this.paint(shape, { pigment: colour, tone, wash: true });
  }

  /** Shows another plate through a shape, `sunk` texels deeper. */
  reveal(shape: Shape, beneath: Plate, sunk = 0): this {
    this.visit(shape, (at) => {
      this.pigments[at] = beneath.pigments[at];
      this.tones[at] = beneath.tones[at];
      this.heights[at] = beneath.heights[at] - sunk;
    });
    return this;
  }

  /** Every texel as 0xRRGGBBAA. */
  light(): number[] {
    return this.pigments.map((colour, at) => {
      const x = at % LAYER_SIZE;
      const y = Math.floor(at / LAYER_SIZE);
      const rise = (dx: number, dy: number): number =>
        this.heights[clamp(y + dy, 0, LAYER_SIZE - 1) * LAYER_SIZE + clamp(x + dx, 0, LAYER_SIZE - 1)] -
        this.heights[at];
      const slope = (rise(0, 1) - rise(0, -1)) * 0.9 + (rise(1, 0) - rise(-1, 0)) * 0.45;
      const shadow = Math.max(0, rise(0, -2) - 1.5, rise(-1, -3) - 2.5);
      const relief = colour.finish === 'glowing' ? 0 : clamp(slope, -2.5, 1.8) - Math.min(shadow, 1.5);
      const tone = this.tones[at] + relief + GRAIN(x, y) * (colour.finish === 'glowing' ? 0.3 : 1);
      const steps = tone > TONES.fineFrom && tone < TONES.fineTo ? 2 : 1;
      return shade(colour, clamp(Math.round(tone * steps) / steps, TONES.darkest, TONES.lightest));
    });
  }

  private visit(shape: Shape, each: (at: number, x: number, y: number, depth: number) => void): void {
    const { area } = this;
    for (let y = 0.5; y < area.height; y++) {
      for (let x = 0.5; x < area.width; x++) {
        const depth = -shape(x, y);
        if (depth > 0) each((area.y + y - 0.5) * LAYER_SIZE + area.x + x - 0.5, x, y, depth);
      }
    }
  }
}

/** Highlights lean to cream. */
function shade({ colour, finish, darkening }: Pigment, step: number): number {
  const channels = [colour >> 16, (colour >> 8) & 255, colour & 255].map((value, channel) =>
    step < 0
      ? value * darkening[channel] ** -step
      : lerp(value * 1.07 ** step, [255, 244, 214][channel], step * 0.045),
  );
  const lit =
    finish === 'hole'
      ? colour
      : channels.reduce((sum, value) => sum * 256 + Math.min(255, Math.round(value)), 0);
  return lit * 256 + FINISH[finish];
}

/** Stacks plates into one picture. */
export function encodeAtlas(plates: readonly Plate[]): Promise<Uint8Array> {
  const texels = plates.flatMap((plate) => plate.light());
  const bytes = texels.flatMap((texel) => [24, 16, 8, 0].map((shift) => (texel >>> shift) & 255));
  return encodeWebp(Uint8Array.from(bytes), LAYER_SIZE, 4);
}
