// The palace wall that a machine is set in, where the window leaves room for it: a frieze above, a
// dado of spirals below, and a red column at each end. The rest is left bare, which costs nothing.
import { withStops, type Drawing, type Pen } from './drawing.ts';
import { BORDER_UNITS } from './border.ts';
import type { Layer } from './layer.ts';
import type { Letterbox, Size } from './letterbox.ts';
import type { Sprite } from './sprite.ts';

/** The colour of the bare wall. The drawings share it, since their layer is opaque. */
export const SURROUND = '#160e0b';

/** The wall's height in its drawings, and that of its two bands. */
const HEIGHT = 540;
const FRIEZE_HEIGHT = 30;
const DADO_HEIGHT = 104;
/** The width after which both bands repeat. */
const BAY = 48;

function stripes(pen: Pen, ...bands: [height: number, colour: string][]): void {
  let top = 0;
  for (const [height, colour] of bands) {
    pen.fillStyle = colour;
    pen.fillRect(0, top, BAY, DADO_HEIGHT);
    top += height;
  }
}

/** The round ends of roof beams. */
const FRIEZE: Drawing = {
  width: BAY,
  height: FRIEZE_HEIGHT,
  paint(pen) {
    stripes(pen, [3, '#5c4020'], [21, '#1c1410'], [2, '#7c5828'], [4, '#4c1c10']);
    ['#24506c', '#7c2c18'].forEach((colour, beam) => {
      Object.assign(pen, { fillStyle: colour, strokeStyle: '#7c5828' });
      const end = new Path2D(`M${12 + beam * 24} 6a7.5 7.5 0 1 0 .01 0Z`);
      pen.fill(end);
      pen.stroke(end);
    });
  },
};

const DADO: Drawing = {
  width: BAY,
  height: DADO_HEIGHT,
  paint(pen) {
    stripes(
      pen,
      [4, '#4c1c10'],
      [2, '#7c5828'],
      [46, '#142838'],
      [2, '#7c5828'],
      [4, '#4c1c10'],
      [46, '#2c2018'],
    );
    Object.assign(pen, { strokeStyle: '#94703c', lineWidth: 2.4, lineCap: 'round' });
    // One arm of a running spiral, then the same turned about its eye.
    const arm = new Path2D('M24 29a3 3 0 0 1 6 0a7.5 7.5 0 0 1-15 0a12 14 0 0 1 12-15C40 14 44 21 48 29');
    arm.addPath(new Path2D(arm), { a: -1, d: -1, e: BAY, f: 58 });
    for (const e of [-BAY, BAY]) arm.addPath(new Path2D(arm), { e });
    pen.stroke(arm);
    Object.assign(pen, { strokeStyle: SURROUND, lineWidth: 2 });
    pen.stroke(new Path2D('M0 59H48M0 81H48M12 59V81M36 81V104'));
  },
};

const COLUMN: Drawing = {
  width: 56,
  height: HEIGHT - FRIEZE_HEIGHT - DADO_HEIGHT,
  paint(pen) {
    const round = (dark: string, light: string, path: string): void => {
      const across = pen.createLinearGradient(0, 0, 56, 0);
      pen.fillStyle = withStops(across, [0.02, SURROUND], [0.28, dark], [0.62, light], [0.92, dark]);
      pen.fill(new Path2D(path));
    };
    pen.fillStyle = SURROUND;
    pen.fillRect(0, 0, 56, HEIGHT);
    round('#44140c', '#98361c', 'M9 42H47L41 394H15Z');
    round('#1c1a1c', '#484448', 'M12 39C-3 36-3 15 9 13H47C59 15 59 36 44 39Z');
    round('#5c4020', '#c09040', 'M8 38H48V43H8ZM13 389H43V394H13ZM3 10H53V14H3Z');
    round('#34281c', '#7c684c', 'M0 0H56V9H0ZM9 394H47L51 406H5Z');
  },
};

export class Wall {
  private readonly frieze: Sprite;
  private readonly dado: Sprite;
  private readonly column: Sprite;

  constructor(layer: Layer) {
    this.frieze = layer.add(FRIEZE);
    this.dado = layer.add(DADO);
    this.column = layer.add(COLUMN);
  }

  /** Draws in CSS pixels of the window. */
  draw({ left, top, height, border, hud, margin }: Letterbox, window: Size): void {
    const unit = border / BORDER_UNITS;
    const dadoTop = window.height - DADO_HEIGHT * unit;
    if (hud === 'above') {
      if (dadoTop < top + height + 4 * border) return;
      for (let x = 0; x < window.width; x += BAY * unit) {
        this.frieze.fill(x, 0, BAY * unit, FRIEZE_HEIGHT * unit);
        this.dado.fill(x, dadoTop, BAY * unit, DADO_HEIGHT * unit);
      }
      return;
    }
    // The right wall mirrors the left. Each is laid from the playfield outward.
    for (let side = -1; side <= 1; side += 2) {
      const edge = side > 0 ? 0 : window.width;
      for (let x = left; x > 0; x -= BAY * unit) {
        this.frieze.fill(edge + side * x, 0, -side * BAY * unit, FRIEZE_HEIGHT * unit);
        this.dado.fill(edge + side * x, dadoTop, -side * BAY * unit, DADO_HEIGHT * unit);
      }
      const spare = margin - COLUMN.width * unit;
      if (spare < 0) continue;
      const columnTop = FRIEZE_HEIGHT * unit;
      const inset = Math.round(spare / 5);
      this.column.fill(edge + side * inset, columnTop, side * COLUMN.width * unit, dadoTop - columnTop);
    }
  }
}
