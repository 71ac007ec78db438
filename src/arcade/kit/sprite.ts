// A drawing in a layer's atlas, and the ways to put it on screen for one frame.
import { length, lerp, type Vector } from '../../core/math.ts';
import type { Atlas, Region } from './atlas.ts';
import type { Batch } from './batch.ts';
import { WHITE, type Colour, type Drawing } from './drawing.ts';

export interface Look {
  /** Radians, clockwise. */
  readonly angle?: number;
  readonly scale?: number;
  /** On top of `scale`. A negative one flips. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** Multiplies the drawing's colours. */
  readonly tint?: Colour;
  readonly alpha?: number;
  /** From 0, covering what is behind, to 1, adding light to it. */
  readonly glow?: number;
  /** From 0 to 1: how far it is washed to white, as on a hit. */
  readonly flash?: number;
}

const PLAIN: Look = {};

export class Sprite {
  readonly width: number;
  readonly height: number;
  private readonly batch: Batch;
  private readonly atlas: Atlas;
  private readonly region: Region;
  /** From the pivot to the centre, in half widths and half heights. */
  private readonly shift: Vector;

  constructor(batch: Batch, atlas: Atlas, drawing: Drawing) {
    this.batch = batch;
    this.atlas = atlas;
    this.region = atlas.add(drawing);
    this.width = drawing.width;
    this.height = drawing.height;
    const { width, height, pivot = { x: width / 2, y: height / 2 } } = drawing;
    this.shift = { x: 1 - (2 * pivot.x) / width, y: 1 - (2 * pivot.y) / height };
  }

  /** Draws it with its pivot on (x, y). */
  draw(x: number, y: number, look = PLAIN): void {
    const { angle = 0, scale = 1, scaleX = 1, scaleY = 1 } = look;
    this.dip(look);
    const halfWidth = (this.width * scale * scaleX) / 2;
    const halfHeight = (this.height * scale * scaleY) / 2;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const offsetX = this.shift.x * halfWidth;
    const offsetY = this.shift.y * halfHeight;
    x += cos * offsetX - sin * offsetY;
    y += sin * offsetX + cos * offsetY;
    this.quad(x, y, cos * halfWidth, sin * halfWidth, -sin * halfHeight, cos * halfHeight);
  }

  /** Stretches it over a box. The look's angle and scales play no part. */
  fill(left: number, top: number, width: number, height: number, look = PLAIN): void {
    this.dip(look);
    this.quad(left + width / 2, top + height / 2, width / 2, 0, 0, height / 2);
  }

  /** Covers a box with the part of the drawing, of the same size, that starts at (fromX, fromY). */
  crop(left: number, top: number, width: number, height: number, fromX: number, fromY: number): void {
    const { batch, region } = this;
    const u0 = lerp(region.left, region.right, fromX / this.width);
    const u1 = lerp(region.left, region.right, (fromX + width) / this.width);
    const v0 = lerp(region.top, region.bottom, fromY / this.height);
    const v1 = lerp(region.top, region.bottom, (fromY + height) / this.height);
    this.dip(PLAIN);
    batch.corner(left, top, u0, v0);
    batch.corner(left + width, top, u1, v0);
    batch.corner(left + width, top + height, u1, v1);
    batch.corner(left, top + height, u0, v1);
  }

  /** Stretches it from one point, at its left edge, to another, at its right. */
  line(x0: number, y0: number, x1: number, y1: number, thickness: number, look = PLAIN): void {
    const alongX = (x1 - x0) / 2;
    const alongY = (y1 - y0) / 2;
    const across = thickness / 2 / (length(alongX, alongY) || 1);
    this.dip(look);
    this.quad(x0 + alongX, y0 + alongY, alongX, alongY, -alongY * across, alongX * across);
  }

  /** Stretches it over a triangle, with its top edge gathered at `tip`. */
  triangle(tip: Readonly<Vector>, a: Readonly<Vector>, b: Readonly<Vector>, look = PLAIN): void {
    const { batch, region } = this;
    this.dip(look);
    batch.corner(tip.x, tip.y, region.left, region.top);
    batch.corner(tip.x, tip.y, region.right, region.top);
    batch.corner(a.x, a.y, region.right, region.bottom);
    batch.corner(b.x, b.y, region.left, region.bottom);
  }

  /** Paints its drawing again. The layer's whole atlas is sent anew, so keep such layers small. */
  repaint(): void {
    this.atlas.repaint(this.region);
  }

  private dip({ tint = WHITE, alpha = 1, glow = 0, flash = 0 }: Look): void {
    this.batch.dip(tint, alpha, glow, flash);
  }

  /** A parallelogram, from its centre and the ways from there to its right and bottom edges. */
  private quad(x: number, y: number, rightX: number, rightY: number, downX: number, downY: number): void {
    const { batch, region } = this;
    batch.corner(x - rightX - downX, y - rightY - downY, region.left, region.top);
    batch.corner(x + rightX - downX, y + rightY - downY, region.right, region.top);
    batch.corner(x + rightX + downX, y + rightY + downY, region.right, region.bottom);
    batch.corner(x - rightX + downX, y - rightY + downY, region.left, region.bottom);
  }
}
