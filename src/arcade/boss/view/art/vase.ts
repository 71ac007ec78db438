// The backdrop: the wall of a vase, unrolled. The floor is its reserved panel, and on the frieze above
// the youths and maidens of Athens look on.
import { TURN } from '../../../../core/math.ts';
import { Random } from '../../../../core/random.ts';
import { type Drawing, ink, type Pen, withStops } from '../../../kit/drawing.ts';
import { dotRing, paintStrokes, repeat, round, stamp, type Stroke } from '../../../kit/strokes.ts';
import { ARENA, FLOOR, WAYPOINTS } from '../../rules/arena.ts';
import { BLACK, BLACK_LINE, CLAY, GLAZE, RED, WHITE } from './glazes.ts';

export const FIELD = {
  width: ARENA.columns * ARENA.tileSize,
  height: ARENA.rows * ARENA.tileSize,
  narrowest: ARENA.rows * ARENA.tileSize,
};
const { width: WIDTH, height: HEIGHT } = FIELD;
const FRIEZE_TOP = 30;
const FRIEZE_BOTTOM = 100;

const SEPIA = { fill: '#7a3c1c' };
const FAINT = ink(GLAZE.thinSlip, 0.3);

const MAIDEN: Stroke[] = [
  [
    { ...WHITE, line: SEPIA.fill },
    'M-3 -58Q4 -61 5 -55L7 -52L5 -51Q5 -47 1 -48V-44H-3ZM4 -42L12 -36L17 -46L20 -50L20 -45L13 -32L3 -37ZM-3 -3H4L11 0H-4Z',
  ],
  [
    SEPIA,
    'M4 -58C0 -64 -8 -60 -7 -53L-9 -41L-4 -43L-1 -54ZM-6 -45H5Q8 -38 3 -33Q7 -20 7 -3H-10Q-10 -22 -4 -33Q-8 -39 -6 -45Z',
  ],
  [{ fill: '#a8402a' }, 'M-4 -31H3Q6 -20 6 -10H-9Q-8 -22 -4 -31Z'],
  [WHITE, repeat(4, (dot) => round(dot * 4 - 7.5, -6.5, 0.9)) + dotRing(-1, -19, 2.6, 6, 0.7)],
  [SEPIA, round(2.6, -54.5, 0.8)],
];

const YOUTH: Stroke[] = [
  [
    SEPIA,
    'M-5 -57Q0 -63 5 -57L7 -52L5 -51Q5 -48 2 -48V-46L8 -44L13 -37L19 -41L20 -38L12 -33L6 -39L3 -32Q8 -22 6 -15L7 -3L14 0H4L1 -15L-1 -21L-4 -14L-7 -3L-1 0H-11L-8 -15Q-8 -27 -3 -32L-9 -44L-2 -46Z',
  ],
  [{ fill: '#a8402a' }, 'M-9 -45L0 -45Q2 -30 -4 -19L-8 -23L-13 -17Q-13 -34 -9 -45Z'],
  [{ line: SEPIA.fill, width: 1.2 }, 'M19 0V-62'],
  [WHITE, round(2.4, -54.5, 1)],
];

const PETAL: Stroke[] = [[SEPIA, 'M0 -4C-4 -16 -3 -24 0 -24C3 -24 4 -16 0 -4Z']];
const IVY: Stroke[] = [
  [{ line: ink(GLAZE.clay), width: 1.3 }, 'M0 0Q5 2 8 -2'],
  [CLAY, 'M8 -2C3 -10 12 -15 14 -10Q19 -12 23 -13Q21 -7 19 -4C21 2 12 5 8 -2Z'],
  [WHITE, dotRing(-13, -6, 3.4, 6, 1.1) + round(-13, -6, 1.1)],
];

export const VASE: Drawing = {
  width: WIDTH,
  height: HEIGHT,
  paint(pen) {
    const random = new Random(4, 'cosmetic');
    paintStrokes(pen, [[BLACK, `M0 0H${WIDTH}V${HEIGHT}H0Z`]]);
    paintFloor(pen, random);
    paintFrieze(pen);
    paintBorders(pen);
    paintAge(pen, random);
  },
};

function band(top: number, bottom: number, left = 0, right = WIDTH): string {
  return `M${left} ${top}H${right}V${bottom}H${left}Z`;
}

function paintFloor(pen: Pen, random: Random): void {
  const { left, top, right, bottom } = FLOOR;
  paintStrokes(pen, [[CLAY, band(top, bottom, left, right)]]);
  // The streaks that the wheel and the brush left.
  for (let streak = 0; streak < 260; streak++) {
    pen.fillStyle = ink(random.chance(0.5) ? GLAZE.paleClay : 0xb85c24, random.between(0.03, 0.11));
    const x = random.between(left - 200, right);
    const from = Math.max(left, x);
    pen.fillRect(
      from,
      random.between(top, bottom - 4),
      Math.min(right, x + random.between(200, 500)) - from,
      random.between(1, 4),
    );
  }
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  pen.strokeStyle = FAINT;
  pen.lineWidth = 4;
  for (let ring = 1; ring <= 6; ring++) {
    // The labyrinth: each ring has a door, and a wall that joins it to the next.
    const radius = ring * 17;
    const door = ring * 2.3;
    const wall = door + 26 / radius;
    pen.beginPath();
    pen.arc(x, y, radius, door + 9 / radius, door + TURN - 9 / radius);
    pen.moveTo(x + Math.cos(wall) * (radius + 2), y + Math.sin(wall) * (radius + 2));
    if (ring < 6) pen.lineTo(x + Math.cos(wall) * (radius + 15), y + Math.sin(wall) * (radius + 15));
    pen.stroke();
  }
  paintStrokes(pen, [
    [
      { line: FAINT, width: 1.5 },
      round(x, y, 114) + round(x, y, 132) + band(top + 7, bottom - 7, left + 7, right - 7),
    ],
    [{ fill: FAINT }, dotRing(x, y, 123, 48, 3.4) + round(x, y, 6)],
    [
      { fill: FAINT },
      WAYPOINTS.filter((at) => Math.abs(at.x - x) > 140)
        .map((at) => dotRing(at.x, at.y, 11, 8, 3) + round(at.x, at.y, 4.5))
        .join(''),
    ],
  ]);
  for (const side of [-1, 1]) {
    pen.globalAlpha = 0.28;
    paintPalmette(pen, x + side * (right - x - 30), bottom - 30, 1.9, -side * 0.78);
    paintPalmette(pen, x + side * (right - x - 30), top + 30, 1.9, -side * 2.36);
    pen.globalAlpha = 1;
  }
}

function paintPalmette(pen: Pen, x: number, y: number, size: number, angle = 0): void {
  for (let petal = -3; petal <= 3; petal++)
    stamp(pen, PETAL, x, y, size * (1 - Math.abs(petal) * 0.1), angle + petal * 0.36);
  const scrolls = 'M0 0C-4 8 -14 6 -13 1C-12 -3 -7 -1 -8 2M0 0C4 8 14 6 13 1C12 -3 7 -1 8 2';
  stamp(
    pen,
    [
      [{ line: SEPIA.fill, width: 1.3 }, scrolls],
      [{ fill: '#a8402a' }, round(0, -1, 3)],
    ],
    x,
    y,
    size,
    angle,
  );
}

function paintFrieze(pen: Pen): void {
  paintStrokes(pen, [
    [CLAY, band(8, FRIEZE_TOP - 3)],
    [{ fill: '#e9bf80' }, band(FRIEZE_TOP, FRIEZE_BOTTOM)],
    [BLACK, repeat(40, (tongue) => `M${tongue * 24 + 1.5} 8v11a4.5 4.5 0 0 0 9 0v-8Z`)],
    [RED, repeat(40, (tongue) => `M${tongue * 24 + 13.5} 8v11a4.5 4.5 0 0 0 9 0v-8Z`)],
  ]);
  paintPalmette(pen, WIDTH / 2, FRIEZE_BOTTOM - 16, 1.9);
  for (const side of [-1, 1]) {
    for (let place = 0; place < 7; place++) {
      const x = WIDTH / 2 + side * (72 + place * 60);
      stamp(pen, place % 2 ? YOUTH : MAIDEN, x, FRIEZE_BOTTOM, -side);
      stamp(
        pen,
        [[SEPIA, dotRing(0, 0, 3.6, 6, 1.1) + round(0, 0, 1.3)]],
        x + side * 25,
        FRIEZE_TOP + (place % 2 ? 14 : 46),
      );
    }
  }
}

function paintMeander(pen: Pen, top: number): void {
  paintStrokes(pen, [[CLAY, band(top, top + 15)]]);
  Object.assign(pen, { strokeStyle: BLACK_LINE.line, lineWidth: 1.8, lineJoin: 'miter', lineCap: 'square' });
  pen.stroke(new Path2D(repeat(60, (key) => `M${key * 16 + 2} ${top + 15}v-12h12v8h-8v-4h4`)));
}

function paintBorders(pen: Pen): void {
  paintMeander(pen, FRIEZE_BOTTOM + 2.5);
  paintMeander(pen, FLOOR.bottom + 4);
  for (const x of [FLOOR.left / 2, WIDTH - FLOOR.left / 2]) {
    paintStrokes(pen, [
      [{ line: ink(GLAZE.clay), width: 1.6 }, `M${x} ${FLOOR.top}q-6 12.5 0 25${'t0 25'.repeat(13)}`],
    ]);
    for (let leaf = 0; leaf < 13; leaf++) stamp(pen, IVY, x, FLOOR.top + 28 + leaf * 25, leaf % 2 ? -1 : 1);
  }
}

/** Chips, the cracks of a mended pot, and the light on its curve. */
function paintAge(pen: Pen, random: Random): void {
  for (let chip = 0; chip < 1500; chip++) {
    pen.fillStyle = ink(random.chance(0.6) ? GLAZE.white : GLAZE.black, random.between(0.04, 0.22));
    pen.fillRect(
      random.between(0, WIDTH),
      random.between(0, HEIGHT),
      random.between(0.6, 2.4),
      random.between(0.6, 1.8),
    );
  }
  for (const start of [150, 690, 860]) {
    const crack = `M${start} 0${repeat(24, () => `l${random.between(-22, 18)} ${random.between(14, 32)}`)}`;
    stamp(pen, [[{ line: ink(GLAZE.white, 0.16) }, crack]], 1, 0);
    paintStrokes(pen, [[{ line: ink(GLAZE.black, 0.2), width: 0.8 }, crack]]);
  }
  const shade = ink(GLAZE.black, 0.42);
  const clear = ink(GLAZE.black, 0);
  const sheen = ink(GLAZE.white, 0.1);
  pen.fillStyle = withStops(
    pen.createLinearGradient(0, 0, WIDTH, 0),
    [0, shade],
    [0.2, clear],
    [0.38, sheen],
    [0.7, clear],
    [1, shade],
  );
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}
