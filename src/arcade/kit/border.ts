// The frame that all of Daedalus's machines share: a meander around the playfield, with rosettes at
// its corners.
import { TURN } from '../../core/math.ts';
import type { Drawing } from './drawing.ts';
import type { Layer } from './layer.ts';
import type { Letterbox } from './letterbox.ts';
import type { Sprite } from './sprite.ts';

/** The border's thickness in its drawings. */
export const BORDER_UNITS = 15;

const MEANDER: Drawing = {
  width: 12,
  height: BORDER_UNITS,
  paint(pen) {
    pen.fillStyle = '#24140c';
    pen.fillRect(0, 0, 12, 15);
    pen.strokeStyle = '#b98638';
    pen.stroke(new Path2D('M0 11.5H2.5V3.5H10.5V8.5H7.5V6M5.5 6V11.5H12M5 6.5H8'));
    pen.strokeStyle = '#e0ac50';
    pen.stroke(new Path2D('M0 .5H12M0 14.5H12'));
  },
};

const ROSETTE: Drawing = {
  width: BORDER_UNITS,
  height: BORDER_UNITS,
  paint(pen) {
    pen.fillStyle = '#8c2f1a';
    pen.fillRect(0, 0, 15, 15);
    pen.strokeStyle = '#e0ac50';
    pen.strokeRect(0.5, 0.5, 14, 14);
    pen.translate(7.5, 7.5);
    pen.fillStyle = '#f4e7cb';
    for (let petal = 0; petal < 8; petal++) {
      pen.rotate(TURN / 8);
      pen.fill(new Path2D('M1 0Q5 -2.4 5.6 0Q5 2.4 1 0'));
    }
  },
};

export class Border {
  private readonly meander: Sprite;
  private readonly rosette: Sprite;

  constructor(layer: Layer) {
    this.meander = layer.add(MEANDER);
    this.rosette = layer.add(ROSETTE);
  }

  /** Draws in CSS pixels of the window. */
  draw(box: Letterbox): void {
    const { left, top, width, height, border } = box;
    const [right, bottom, half] = [left + width, top + height, border / 2];
    this.run(left, top - half, right, top - half, border);
    this.run(right + half, top, right + half, bottom, border);
    this.run(right, bottom + half, left, bottom + half, border);
    this.run(left - half, bottom, left - half, top, border);
    for (let corner = 0; corner < 4; corner++) {
      this.rosette.fill(
        corner & 1 ? right : left - border,
        corner & 2 ? bottom : top - border,
        border,
        border,
      );
    }
  }

  /** A whole number of meanders from one point to another. */
  private run(x0: number, y0: number, x1: number, y1: number, border: number): void {
    const count = Math.round((Math.abs(x1 - x0 + y1 - y0) / border) * (BORDER_UNITS / MEANDER.width));
    const dx = (x1 - x0) / count;
    const dy = (y1 - y0) / count;
    for (let i = 0; i < count; i++) {
      this.meander.line(x0 + i * dx, y0 + i * dy, x0 + (i + 1) * dx, y0 + (i + 1) * dy, border);
    }
  }
}
