// A drawing in a layer's atlas, and the ways to put it on screen for one frame.
import { lerp, type Vector } from '../../core/math.ts';
import type { Atlas, Region } from './atlas.ts';
import type { Batch } from './batch.ts';
import type { Drawing } from './drawing.ts';
import { Quad, type Paint } from './quad.ts';

export interface Look extends Paint {
  /** Radians, clockwise. */
  readonly angle?: number;
  readonly scale?: number;
  /** On top of `scale`. A negative one flips. */
  readonly scaleX?: number;
  readonly scaleY?: number;
}

const PLAIN: Look = {};

// Working space, shared by all sprites.
const quad = new Quad();
const part = { left: 0, top: 0, right: 0, bottom: 0 };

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
    quad.dip(look).shape(this.width * scale * scaleX, this.height * scale * scaleY, angle);
    quad.x = x + this.shift.x * quad.rightX + this.shift.y * quad.downX;
    quad.y = y + this.shift.x * quad.rightY + this.shift.y * quad.downY;
    this.put(quad);
  }

  /** Stretches it over a quad. */
  put(where: Quad): void {
    this.batch.add(where, this.region);
  }

  /** Stretches it over a box. */
  fill(left: number, top: number, width: number, height: number, paint: Paint = PLAIN): void {
    this.put(box(left, top, width, height).dip(paint));
  }

  /** Covers a box with the part of the drawing, of the same size, that starts at (fromX, fromY). */
  crop(left: number, top: number, width: number, height: number, fromX: number, fromY: number): void {
    const { region } = this;
    part.left = lerp(region.left, region.right, fromX / this.width);
    part.right = lerp(region.left, region.right, (fromX + width) / this.width);
    part.top = lerp(region.top, region.bottom, fromY / this.height);
    part.bottom = lerp(region.top, region.bottom, (fromY + height) / this.height);
    this.batch.add(box(left, top, width, height).dip(PLAIN), part);
  }

  /** Stretches it from one point, at its left edge, to another, at its right. */
  line(x0: number, y0: number, x1: number, y1: number, thickness: number, paint: Paint = PLAIN): void {
    this.put(quad.dip(paint).span({ x: x0, y: y0 }, { x: x1, y: y1 }, thickness));
  }

  /** Stretches it over a triangle, in the colours of `paint`, with its top edge gathered at `tip`. */
  triangle(tip: Readonly<Vector>, a: Readonly<Vector>, b: Readonly<Vector>, paint: Quad): void {
    this.put(paint);
    this.batch.moveCorner(0, tip);
    this.batch.moveCorner(1, tip);
    this.batch.moveCorner(2, a);
    this.batch.moveCorner(3, b);
  }

  /** Paints its drawing again. The layer's whole atlas is sent anew, so keep such layers small. */
  repaint(): void {
    this.atlas.repaint(this.region);
  }
}

function box(left: number, top: number, width: number, height: number): Quad {
  quad.x = left + width / 2;
  quad.y = top + height / 2;
  quad.shape(width, height, 0);
  return quad;
}
