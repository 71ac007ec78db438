// The distance: four strips, one above the other, that scroll at different speeds. Each starts in the
// wash that the one above ends in, so they meet unseen and no pixel is drawn twice.
import { TURN } from '../../../../core/math.ts';
import { Random } from '../../../../core/random.ts';
import { type Colour, type Drawing, mix, type Pen } from '../../../kit/drawing.ts';
import { dotRing, paintStrokes, repeat, round, stamp, type Stroke } from '../../../kit/strokes.ts';
import { flat, line, PIGMENT, type Theme } from './pigments.ts';
import { weather } from './plaster.ts';

/** Each strip repeats after this. */
const WIDTH = 1200;

export interface Strip {
  readonly drawing: Drawing;
  /** Where it starts on screen, with the camera at the foot of the level. */
  readonly top: number;
  /** The share of the camera's movement that it follows. */
  readonly parallax: number;
}

type Painter = (pen: Pen, theme: Theme, random: Random) => void;

export function paintLandscape(theme: Theme): Strip[] {
  // A strip is taller than it first shows, for when the camera climbs and the next slides down.
  const strip = (depth: number, top: number, height: number, parallax: number, painter: Painter): Strip => ({
    top,
    parallax,
    drawing: {
      width: WIDTH,
      height,
      paint(pen) {
        const random = new Random(depth, 'cosmetic');
        paintStrokes(pen, [[flat(theme.washes[Math.max(0, depth - 1)]), `M0 0H${WIDTH}V${height}H0Z`]]);
        painter(pen, theme, random);
        weather(pen, random, WIDTH, height);
      },
    },
  });
  return [
    strip(0, 0, 200, 0.04, paintSky),
    strip(1, 135, 180, 0.14, paintMountains),
    strip(2, 245, 180, 0.28, paintHills),
    strip(3, 352, 190, 0.46, paintMeadow),
  ];
}

/** Waves, as [times in the strip's width, height, phase]. Whole times make the strip repeat. */
type Waves = readonly (readonly [number, number, number])[];

function heightOf(waves: Waves, x: number): number {
  return waves.reduce(
    (sum, [times, height, phase]) => sum + height * Math.sin((TURN * times * x) / WIDTH + phase),
    0,
  );
}

function contour(y: number, waves: Waves): string {
  return repeat(
    WIDTH / 4 + 3,
    (step) => `${step ? 'L' : 'M'}${step * 4 - 4} ${y + heightOf(waves, step * 4 - 4)}`,
  );
}

/** Fills below a contour, and echoes it with the coloured veins that Minoan rocks have. */
function paintRidge(pen: Pen, y: number, waves: Waves, wash: Colour, vein: Colour): void {
  paintStrokes(pen, [
    [{ ...flat(wash), ...line(mix(wash, PIGMENT.soot, 0.3), 3) }, `${contour(y, waves)}V400H-4Z`],
    [line(mix(wash, PIGMENT.lime, 0.55), 5), contour(y + 5, waves)],
    [line(mix(wash, vein, 0.4), 3), contour(y + 13, waves)],
  ]);
}

const paintSky: Painter = (pen, { washes: [sky], accent }) => {
  const waves: Waves = [
    [5, 7, 0],
    [13, 4, 1],
    [2, 6, 2],
  ];
  const cloud: Stroke[] = [
    [
      { ...flat(mix(sky, 0xffffff, 0.6)), ...line(mix(sky, PIGMENT.blue, 0.35), 2.4) },
      'M-58 10Q-44 8 -40 0C-38 -12 -24 -14 -18 -7C-14 -24 12 -24 16 -8C26 -14 38 -8 38 1Q46 8 62 10Z',
    ],
    [line(mix(sky, PIGMENT.blue, 0.3)), 'M-18 -7C-14 2 -26 6 -28 0M16 -8C16 6 -4 6 -3 -3C-2 -9 6 -8 5 -3'],
  ];
  const ray: Stroke[] = [[flat(mix(sky, accent, 0.7)), 'M30 -3.5Q40 -5 47 0Q40 5 30 3.5Z']];
  for (let index = 0; index < 16; index++) stamp(pen, ray, 690, 87, index % 2 ? 0.9 : 1, (index * TURN) / 16);
  paintStrokes(pen, [
    [flat(accent), round(690, 87, 25)],
    [flat(sky), dotRing(690, 87, 17, 12, 2.2) + round(690, 87, 6)],
    [
      { ...flat(mix(sky, accent, 0.75)), ...line(mix(sky, PIGMENT.soot, 0.35), 2.4) },
      `${contour(26, waves)}V-9H-4Z`,
    ],
    [{ ...flat(mix(sky, PIGMENT.red, 0.6)), ...line(PIGMENT.lime, 5) }, `${contour(11, waves)}V-9H-4Z`],
  ]);
  for (const [x, y, size] of [
    [130, 84, 1],
    [390, 112, 0.7],
    [520, 68, -0.6],
    [880, 104, -1],
    [1080, 72, 0.8],
  ])
    stamp(pen, cloud, x, y, size);
};

const paintMountains: Painter = (pen, { washes: [sky, wash], accent }) => {
  paintRidge(
    pen,
    52,
    [
      [3, 22, 3.6],
      [7, 13, 0],
      [16, 4, 1],
    ],
    mix(sky, wash, 0.5),
    accent,
  );
  paintRidge(
    pen,
    58,
    [
      [2, 14, 1],
      [5, 15, 2],
      [11, 6, 0],
    ],
    wash,
    accent,
  );
};

const paintHills: Painter = (pen, { washes: [, far, wash], skyline }, random) => {
  const waves: Waves = [
    [3, 8, 0],
    [8, 5, 1],
  ];
  /** Distance pales every colour toward the wash behind it. */
  const hazy = (colour: Colour): Stroke[0] => ({
    ...flat(mix(far, colour, 0.42)),
    ...line(mix(far, PIGMENT.soot, 0.24), 1.6),
  });
  const horns = 'M-8 0V-10Q-5 -3 0 -3Q5 -3 8 -10V0Z';
  const tree: Stroke[] = [
    [line(mix(far, PIGMENT.soot, 0.45), 3), 'M0 12Q-3 -8 1 -22M-1 -8L-12 -20M0 -12L12 -22'],
    [hazy(PIGMENT.green), round(-14, -25, 12, 8) + round(14, -27, 12, 8) + round(0, -38, 14, 9)],
    [flat(far), dotRing(0, -39, 5, 5, 1.2) + dotRing(-14, -25, 4, 4, 1.2) + dotRing(14, -27, 4, 4, 1.2)],
  ];
  const cypress: Stroke[] = [[hazy(0x2c6450), 'M-4 12C-12 -10 -5 -36 0 -52C5 -36 12 -10 4 12Z']];
  for (let x = 40; x < WIDTH - 40; x += 44) {
    const y = 72 + heightOf(waves, x);
    const built = skyline !== 'trees' && x % 600 > 140 && x % 600 < 380;
    const top = -random.integer(26, 50);
    if (!built) {
      if (random.chance(0.7))
        stamp(
          pen,
          random.chance(0.5) ? tree : cypress,
          x + random.between(-9, 9),
          y,
          random.between(0.7, 1.05),
        );
    } else if (skyline === 'town') {
      const wall = random.pick([PIGMENT.lime, 0xffffff, PIGMENT.ochre, PIGMENT.red]);
      const windows = repeat(3, (index) => `M${index * 13 - 17} ${top + 11}h8v10h-8Z`);
      stamp(
        pen,
        [
          [hazy(wall), `M-25 14V${top}H25V14Z`],
          [hazy(PIGMENT.blue), `M-27 ${top}h54v5h-54Z`],
          [hazy(PIGMENT.soot), windows],
        ],
        x,
        y,
      );
      if (random.chance(0.6)) stamp(pen, [[hazy(0xffffff), horns]], x, y + top);
    } else {
      const shaft = 'M-4 30L-6.5 -32H6.5L4 30Z';
      stamp(
        pen,
        [
          [hazy(PIGMENT.red), shaft],
          [hazy(PIGMENT.soot), round(0, -35, 10, 4)],
          [hazy(0xffffff), 'M-22 -50h44v11h-44Z'],
          [flat(mix(far, PIGMENT.blue, 0.6)), repeat(4, (dot) => round(dot * 11 - 16.5, -44.5, 3))],
        ],
        x,
        68,
      );
      stamp(pen, [[hazy(0xffffff), horns]], x, 17);
    }
  }
  paintRidge(pen, 72, waves, wash, PIGMENT.ochre);
};

/** Three lilies on one root. */
export function lilies(stem: Colour, flower: Colour): Stroke[] {
  const bloom = (x: number, y: number): string =>
    `M${x} ${y}c-2 -5 -5 -8 -9 -5c1 -6 6 -5 8 -2l1 -7l1 7c2 -3 7 -4 8 2c-4 -3 -7 0 -9 5Z`;
  return [
    [line(stem, 1.5), 'M0 4Q-3 -14 -15 -24M0 4V-34M0 4Q3 -14 15 -26'],
    [flat(stem), 'M0 4Q-6 -10 -17 -8Q-7 -5 -3 4ZM0 4Q6 -10 17 -8Q7 -5 3 4Z'],
    [flat(flower), bloom(-15, -23) + bloom(0, -33) + bloom(15, -25)],
  ];
}

const paintMeadow: Painter = (pen, { washes: [, , behind, wash], accent }, random) => {
  const waves: Waves = [
    [4, 8, 2],
    [9, 5, 0],
    [21, 2.5, 0],
  ];
  const stem = mix(wash, PIGMENT.soot, 0.25);
  for (let x = 36; x < WIDTH - 36; x += random.between(50, 130)) {
    const flower = mix(behind, random.chance(0.6) ? PIGMENT.lime : PIGMENT.red, 0.5);
    stamp(pen, lilies(stem, flower), x, 62 + heightOf(waves, x), random.between(0.8, 1.15));
  }
  paintRidge(pen, 62, waves, wash, accent);
  paintRidge(
    pen,
    110,
    [
      [6, 7, 0],
      [14, 4, 2],
    ],
    mix(wash, PIGMENT.deepBlue, 0.18),
    PIGMENT.red,
  );
};
