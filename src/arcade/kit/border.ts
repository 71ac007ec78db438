// The frame that all of Daedalus's machines share: a meander around the playfield, rosettes at its
// corners and, where the window leaves room, two red columns.
import { TURN } from '../../core/math.ts';
import { withStops, type Drawing } from './drawing.ts';
import type { Layer } from './layer.ts';
import type { Letterbox, Size } from './letterbox.ts';
import type { Sprite } from './sprite.ts';

/** The border's thickness in its drawings. */
export const BORDER_UNITS = 15;
/** The colour around the frame, which the drawings here share since their layer is opaque. */
export const SURROUND = '#120c0a';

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

const COLUMN: Drawing = {
  width: 64,
  height: 540,
  paint(pen) {
    const round = (dark: string, light: string, path: string): void => {
      const across = pen.createLinearGradient(0, 0, 64, 0);
      pen.fillStyle = withStops(across, [0.05, SURROUND], [0.3, dark], [0.62, light], [0.95, dark]);
      pen.fill(new Path2D(path));
    };
    pen.fillStyle = SURROUND;
    pen.fillRect(0, 0, 64, 540);
    round('#4a150c', '#a83c20', 'M10 52H54L47 520H17Z');
    round('#14100f', '#3a3532', 'M13 48C-3 44 -3 20 10 18H54C67 20 67 44 51 48Z');
    round('#6b4a26', '#d8a448', 'M9 47H55V53H9ZM15 514H49V520H15ZM0 13H64V18H0Z');
    round('#3a2c20', '#8a7658', 'M0 0H64V12H0ZM10 520H54L58 540H6Z');
  },
};

export class Border {
  private readonly meander: Sprite;
  private readonly rosette: Sprite;
  private readonly column: Sprite;

  constructor(layer: Layer) {
    this.meander = layer.add(MEANDER);
    this.rosette = layer.add(ROSETTE);
    this.column = layer.add(COLUMN);
  }

  /** Draws in CSS pixels of the window. */
  draw(box: Letterbox, window: Size): void {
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
    const columnWidth = (COLUMN.width * window.height) / COLUMN.height;
    if (left - border < 3 * columnWidth) return;
    this.column.fill(columnWidth / 8, 0, columnWidth, window.height);
    this.column.fill(window.width - columnWidth / 8, 0, -columnWidth, window.height);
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
