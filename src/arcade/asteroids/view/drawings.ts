// The brass instruments that move over the chart: the ship, the saucer, the gifts and the sun.
import { TURN } from '../../../core/math.ts';
import { ink, WHITE, withStops, type Colour, type Drawing, type Pen } from '../../kit/drawing.ts';
import { round } from '../../kit/strokes.ts';
import type { Power } from '../rules/state.ts';
import { EMBER, GOLD, HOSTILE, IVORY, NIGHT, POWER_COLOURS } from './palette.ts';

/** A square drawing, painted from its centre. */
function centred(size: number, paint: (pen: Pen) => void): Drawing {
  return {
    width: size,
    height: size,
    paint(pen) {
      pen.translate(size / 2, size / 2);
      pen.lineJoin = pen.lineCap = 'round';
      paint(pen);
    },
  };
}

function shape(pen: Pen, path: string, fill?: Colour, stroke?: Colour, width = 1.5): void {
  const outline = new Path2D(path);
  Object.assign(pen, { fillStyle: ink(fill ?? 0), strokeStyle: ink(stroke ?? 0), lineWidth: width });
  if (fill !== undefined) pen.fill(outline);
  if (stroke !== undefined) pen.stroke(outline);
}

/** Icarus's wings on a dart, nose to the right. It keeps to the outline in the rules. */
function paintShip(pen: Pen): void {
  shape(pen, 'M24 0L4 8L-16 17L-10 0L-16-17L4-8Z', NIGHT, NIGHT, 5);
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(1, side);
    shape(pen, 'M10 3L3 9L-17 18L-12 11L-15 10L-10 6L-12 3Z', side > 0 ? 0xd88c28 : GOLD, IVORY, 1.2);
    shape(pen, 'M-12 11L1 6.5M-10 6L-1 4', undefined, 0x7a3c10, 1.2);
    shape(pen, 'M25 0Q8 6.5-11 4V0Z', side > 0 ? 0xe8cc98 : WHITE);
    pen.restore();
  }
  shape(pen, 'M13 0L4 3.2L-1 0L4-3.2Z', 0xc8402c);
}

export const SHIP = centred(56, paintShip);

export const SHIP_ICON = centred(44, (pen) => {
  pen.rotate(-TURN / 4);
  pen.translate(-4, 0);
  paintShip(pen);
});

/** It leaves its pivot toward the right. */
export const FLAME: Drawing = {
  width: 48,
  height: 20,
  pivot: { x: 2, y: 10 },
  paint(pen) {
    const heat = pen.createLinearGradient(0, 0, 48, 0);
    pen.fillStyle = withStops(heat, [0, ink(GOLD)], [0.4, ink(EMBER, 0.9)], [1, ink(HOSTILE, 0.1)]);
    pen.fill(new Path2D('M1 10C2-4 22 4 47 10C22 16 2 24 1 10'));
    shape(pen, 'M2 10C3 3 13 7 26 10C13 13 3 17 2 10', IVORY);
  },
};

/** Of a comet or a shot, white for tinting. It thins out toward the right. */
export const TAIL: Drawing = {
  width: 64,
  height: 24,
  paint(pen) {
    const fade = pen.createLinearGradient(0, 0, 64, 0);
    pen.fillStyle = withStops(fade, [0, ink(WHITE, 0.6)], [1, ink(WHITE, 0)]);
    for (const half of [11.5, 8, 4]) pen.fill(new Path2D(`M0 ${12 - half}L64 12L0 ${12 + half}Z`));
  },
};

export const SAUCER = centred(72, (pen) => {
  shape(pen, 'M-17-2C-16-23 16-23 17-2Z', 0x2a0a1c, HOSTILE, 2);
  shape(pen, 'M-10-8Q0-17 10-8Q0-1-10-8', IVORY);
  shape(pen, round(0, -8.5, 3.4), 0xc01030);
  shape(pen, 'M-32 3Q0-8 32 3L15 14H-15Z', 0x701830, HOSTILE, 2);
  shape(pen, 'M-30 3.5Q0 10 30 3.5', undefined, 0xffb0a0);
  shape(pen, 'M-18 2.5h.1M-6 2h.1M6 2h.1M18 2.5h.1', undefined, IVORY, 3.5);
});

const EMBLEMS: Readonly<Record<Power, string>> = {
  aegis: 'M0-11L9-8C9 2 6 8 0 12C-6 8-9 2-9-8ZM0-5V5',
  trident: 'M0 12V-12M-8-9V-3Q-8 2 0 2Q8 2 8-3V-9',
  nova: 'M0-12V-4M0 4V12M-12 0H-4M4 0H12M-8-8L-4-4M8 8L4 4M8-8L4-4M-8 8L-4 4',
};

export function drawGift(power: Power): Drawing {
  return centred(44, (pen) => {
    shape(pen, round(0, 0, 19), NIGHT, POWER_COLOURS[power], 2.5);
    shape(pen, EMBLEMS[power], undefined, POWER_COLOURS[power], 3);
  });
}

export const SUN = centred(48, (pen) => {
  for (let ray = 0; ray < 12; ray++) {
    shape(pen, ray % 2 ? 'M10-3L19 0L10 3' : 'M10-4L23 0L10 4', ray % 2 ? EMBER : GOLD);
    pen.rotate(TURN / 12);
  }
  shape(pen, round(0, 0, 10), IVORY, NIGHT);
});

/** One face of an asteroid, white for tinting: its tip is at the top, its rim at the bottom. */
export const FACET: Drawing = {
  width: 8,
  height: 32,
  paint(pen) {
    pen.fillStyle = withStops(pen.createLinearGradient(0, 0, 0, 32), [0, '#777'], [0.6, '#999'], [1, '#fff']);
    pen.fillRect(0, 0, 8, 32);
  },
};
