// Where a sprite goes and how it is coloured. Code that draws hundreds of sprites a frame keeps its
// quads and refills them, which makes no garbage.
import { length, type Vector } from '../../core/math.ts';
import { WHITE, type Colour } from './drawing.ts';

export interface Paint {
  /** Multiplies the drawing's colours. */
  readonly tint?: Colour;
  readonly alpha?: number;
  /** From 0, covering what is behind, to 1, adding light to it. */
  readonly glow?: number;
  /** From 0 to 1: how far it is washed to white, as on a hit. */
  readonly flash?: number;
}

/** A parallelogram: its centre, and the ways from there to its right and bottom edges. */
export class Quad implements Paint, Vector {
  x = 0;
  y = 0;
  rightX = 0;
  rightY = 0;
  downX = 0;
  downY = 0;
  tint = WHITE;
  alpha = 1;
  glow = 0;
  flash = 0;

  dip({ tint = WHITE, alpha = 1, glow = 0, flash = 0 }: Paint): this {
    this.tint = tint;
    this.alpha = alpha;
    this.glow = glow;
    this.flash = flash;
    return this;
  }

  /** Makes it a rectangle, turned clockwise by `angle` radians. */
  shape(width: number, height: number, angle: number): void {
    const cos = Math.cos(angle) / 2;
    const sin = Math.sin(angle) / 2;
    this.rightX = cos * width;
    this.rightY = sin * width;
    this.downX = -sin * height;
    this.downY = cos * height;
  }

  /** Stretches it from one point, at its left edge, to another, at its right. */
  span(from: Readonly<Vector>, to: Readonly<Vector>, thickness: number): this {
    this.rightX = (to.x - from.x) / 2;
    this.rightY = (to.y - from.y) / 2;
    this.x = from.x + this.rightX;
    this.y = from.y + this.rightY;
    const across = thickness / 2 / (length(this.rightX, this.rightY) || 1);
    this.downX = -this.rightY * across;
    this.downY = this.rightX * across;
    return this;
  }
}
