// All that stands, flies or floats in a level, in playfield pixels. Most stand on their origin.
import { type Colour, type Drawing, ink } from '../../../kit/drawing.ts';
import type { Sprite } from '../../../kit/sprite.ts';
import { dotRing, drawingOf, repeat, round } from '../../../kit/strokes.ts';
import { PHYSICS } from '../../rules/tuning.ts';
import { lilies } from './landscape.ts';
import { edged, flat, line, PIGMENT } from './pigments.ts';

const { lime, soot, red, ochre, gold, blue, deepBlue, paleBlue, green } = PIGMENT;
const HORNS = 'M-17 0V-22Q-11 -7 0 -7Q11 -7 17 -22V0Z';

/** Writes a mass on a drawing, `y` below its origin. */
function weighed(drawing: Drawing, mass: number, y: number, colour: Colour): Drawing {
  return {
    ...drawing,
    paint(pen) {
      drawing.paint(pen);
      Object.assign(pen, { font: '700 14px Cinzel', textAlign: 'center', fillStyle: ink(colour) });
      pen.fillText(String(mass), drawing.width / 2, (drawing.pivot?.y ?? 0) + y);
    },
  };
}

const column = (x: number): string => `M${x - 4} -8L${x - 7} -74H${x + 7}L${x + 4} -8Z`;

export const THINGS = {
  coin: drawingOf(
    [-12, -12, 12, 12],
    [
      [edged(gold), round(0, 0, 10)],
      [flat(0xc87820), dotRing(0, 0, 5.4, 8, 1.7)],
      [flat(red), round(0, 0, 2.2)],
    ],
  ),
  basket: weighed(
    drawingOf(
      [-19, -38, 19, 2],
      [
        [edged(0xe8c070), 'M-16 -35H16L15 -1H-15Z'],
        [line(0x9a5c28), repeat(5, (row) => `M-15 ${-28 + row * 6}${'q2.5 -4 5 0'.repeat(6)}`)],
        [edged(red, 1.6), 'M-17 -35H17V-31H-17Z'],
        [edged(lime, 1.6), round(0, -16, 11, 8)],
      ],
    ),
    PHYSICS.basketMass,
    -11,
    soot,
  ),
  block: weighed(
    drawingOf(
      [-19, -38, 19, 2],
      [
        [edged(0x4c5460), 'M-16.5 -35H16.5V-1H-16.5Z'],
        [flat(0x8c98a4), 'M-16.5 -35H16.5L13 -31H-13V-5L-16.5 -1Z'],
        [flat(gold), [-10, 10].map((x) => round(x, -28, 1.5) + round(x, -7, 1.5)).join('')],
      ],
    ),
    PHYSICS.blockMass,
    -12.5,
    lime,
  ),
  mark: drawingOf(
    [-18, -36, 18, 0],
    [
      [
        { ...flat(lime), ...line(soot, 1.4, 0.7) },
        repeat(
          4,
          (i) => round(-14, -4 - i * 9, 1.7) + round(14, -4 - i * 9, 1.7) + round(i * 9.3 - 14, -31, 1.7),
        ),
      ],
    ],
  ),
  plate: weighed(
    drawingOf(
      [-18, -8, 18, 22],
      [
        [edged(gold), 'M-16 -6H16V0H-16Z'],
        [edged(soot), 'M-16 3H16V19H-16Z'],
      ],
    ),
    PHYSICS.plateMass,
    16,
    gold,
  ),
  gate: drawingOf(
    [-13, -108, 13, 0],
    [
      [edged(0xb87c30), 'M-10 -108H10V-8L6.6 -1L3.3 -8L0 -1L-3.3 -8L-6.6 -1L-10 -8Z'],
      [edged(deepBlue, 1.4), repeat(5, (panel) => `M-6 ${-104 + panel * 19}h12v15h-12Z`)],
      [flat(gold), repeat(5, (panel) => round(0, -96.5 + panel * 19, 2.6))],
    ],
  ),
  spring: drawingOf(
    [-19, -25, 19, 2],
    [
      [edged(red), 'M-15 -19H15Q18 -9 12 -1H-12Q-18 -9 -15 -19Z'],
      [line(gold, 1.5), 'M-14 -16L-9 -3L-4.5 -16L0 -3L4.5 -16L9 -3L14 -16'],
      [edged(lime), 'M-17 -17Q-18 -23 0 -23Q18 -23 17 -17Z'],
    ],
  ),
  balloon: drawingOf(
    [-23, -58, 23, 4],
    [
      [line(soot), 'M-7 -14L0 2L7 -14'],
      [edged(lime), 'M-7 -13C-34 -34 -18 -56 0 -56C18 -56 34 -34 7 -13Z'],
      [
        flat(red),
        'M-7 -13C-34 -34 -18 -56 0 -56C-15 -52 -18 -34 -4 -13ZM7 -13C34 -34 18 -56 0 -56C15 -52 18 -34 4 -13Z',
      ],
      [flat(blue), 'M-1.5 -13C-8 -34 -7 -50 0 -56C7 -50 8 -34 1.5 -13Z'],
      [edged(gold, 1.6), 'M-8 -16H8V-12H-8Z'],
    ],
  ),
  flame: drawingOf(
    [-13, -34, 13, 3],
    [
      [
        { ...flat(0xf07828), ...line(red, 2) },
        'M0 1C-16 0 -10 -14 -7 -20L-4 -14Q-4 -24 2 -32Q3 -22 8 -16C13 -8 10 0 0 1Z',
      ],
      [flat(gold), 'M0 1C-9 0 -4 -9 0 -17C3 -9 9 0 0 1Z'],
    ],
  ),
  raft: drawingOf(
    [-38, -58, 38, 14],
    [
      [line(soot, 1, 0.75), 'M-33 0L-22 -56L-11 0M33 0L22 -56L11 0'],
      [edged(0xc88c48), 'M-36 1H36V11H-36Z'],
      [line(soot), repeat(5, (log) => `M${log * 12 - 24} 1v10`)],
      [flat(lime), 'M-36 1H36V3.5H-36Z'],
    ],
  ),
  platform: drawingOf(
    [-56, -1, 56, 24],
    [
      [edged(gold), 'M-16 12Q0 30 16 12Z'],
      [edged(red), 'M-54 1H54L49 13H-49Z'],
      [flat(lime), `M-54 1H54L52.5 4.5H-52.5Z${repeat(9, (dot) => round(dot * 11 - 44, 8.6, 1.7))}`],
    ],
  ),
  wing: drawingOf(
    [-3, -9, 56, 20],
    [
      [edged(lime, 2), 'M0 -2Q24 -9 54 -4Q50 3 42 3Q41 9 32 8Q29 15 21 12Q16 19 9 13Q2 14 0 6Z'],
      [flat(blue), 'M0 -2Q16 -7 34 -6Q18 0 0 6Z'],
      [line(soot, 0.9), 'M42 3L30 -1M32 8L22 1M21 12L14 4M9 13L6 6'],
    ],
  ),
  crab: drawingOf(
    [-22, -27, 22, 0],
    [
      [line(soot, 1.6), 'M-4 -18V-22M4 -18V-22'],
      [
        edged(0xe0502c, 2.2),
        `${round(0, -12, 13, 8)}M-12 -14C-22 -14 -22 -22 -17 -25L-16 -20L-12 -24C-10 -20 -12 -17 -12 -14ZM12 -14C22 -14 22 -22 17 -25L16 -20L12 -24C10 -20 12 -17 12 -14Z`,
      ],
      [edged(lime, 1.4), round(-4, -23, 2.6) + round(4, -23, 2.6)],
      [flat(soot), round(-4, -23, 1.2) + round(4, -23, 1.2)],
      [line(lime), 'M-7 -12Q0 -7 7 -12'],
    ],
  ),
  crabLegs: drawingOf(
    [-21, -12, 21, 1],
    [[line(soot, 2), 'M-9 -9L-17 -8L-19 -1M-7 -7L-12 -5L-13 -1M9 -9L17 -8L19 -1M7 -7L12 -5L13 -1']],
  ),
  checkpoint: drawingOf(
    [-18, -52, 18, 1],
    [
      [line(soot, 5), 'M-8 -36Q-5 -16 -13 -2M8 -36Q5 -16 13 -2M0 -36V-2'],
      [line(ochre, 2.2), 'M-8 -36Q-5 -16 -13 -2M8 -36Q5 -16 13 -2M0 -36V-2M-7 -20H7'],
      [edged(ochre), 'M-16 -49H16Q14 -34 0 -34Q-14 -34 -16 -49Z'],
      [flat(deepBlue), 'M-15 -46H15L13.5 -42H-13.5Z'],
    ],
  ),
  exit: drawingOf(
    [-56, -132, 56, 1],
    [
      [edged(deepBlue), 'M-36 -84H36V-8H-36Z'],
      [
        flat(gold),
        `M-1.5 -8V-70H1.5V-8ZM0 -58Q9 -58 16 -66Q22 -54 16 -42Q9 -50 0 -50Q-9 -50 -16 -42Q-22 -54 -16 -66Q-9 -58 0 -58Z`,
      ],
      [edged(red), column(-38) + column(38)],
      [edged(soot), round(-38, -78, 11, 4.5) + round(38, -78, 11, 4.5)],
      [edged(lime), 'M-52 -8H52V0H-52ZM-53 -106H53V-84H-53Z'],
      [flat(blue), 'M-53 -102H53V-88H-53Z'],
      [edged(gold, 1.4), repeat(7, (dot) => round(dot * 15 - 45, -95, 4.4))],
    ],
  ),
  horns: drawingOf([-19, -25, 19, 2], [[edged(lime), HORNS]]),
  ledge: drawingOf(
    [-19, -1, 19, 16],
    [
      [edged(0x8a4a28), 'M-17.5 1H17.5V11H-17.5Z'],
      [flat(lime), 'M-17.5 1H17.5V4H-17.5Z'],
      [edged(ochre, 1.6), round(-9, 10.5, 4) + round(9, 10.5, 4)],
    ],
  ),
  spikes: drawingOf(
    [-19, -26, 19, 0],
    [
      [edged(lime, 2.4), repeat(3, (spike) => `M${spike * 12 - 17} 0l5 -23l5 23Z`)],
      [flat(0x8c98a4), repeat(3, (spike) => `M${spike * 12 - 12} 0v-23l5 23Z`)],
      [flat(red), repeat(3, (spike) => `M${spike * 12 - 14.2} -13l2.2 -10l2.2 10Z`)],
    ],
  ),
  waves: drawingOf(
    [0, -18, 72, 6],
    [
      [
        { ...flat(0x266ea7), ...line(lime, 4) },
        `M-36 12V0${'c12 0 12 -15 24 -15c10 0 11 10 4 11c2 -6 -8 -6 -6 0c2 4 8 4 14 4'.repeat(4)}V12Z`,
      ],
    ],
  ),
  dolphin: drawingOf(
    [-36, -20, 38, 16],
    [
      [
        edged(0x3c94cc, 2),
        'M36 4L27 0C20 -11 8 -11 2 -11L-7 -18L-6 -10Q-18 -7 -25 1L-34 -3L-30 4L-32 12L-24 5Q-10 3 6 7L2 14L13 7Q26 7 36 4Z',
      ],
      [flat(lime), 'M34 4Q12 -2 -22 4Q-8 2 6 7H13Q26 7 34 4Z'],
      [line(ochre, 2), 'M26 1Q14 -5 4 -1T-20 2'],
      [edged(lime, 1.2), round(21, -2.5, 1.4)],
    ],
  ),
  swallow: drawingOf(
    [-20, -6, 12, 7],
    [
      [flat(0x38445c), 'M11 0Q6 -5 0 -2L-19 -4L-8 0L-19 5L0 3Q7 4 11 0Z'],
      [flat(red), round(7, 1, 2)],
    ],
  ),
  swallowWing: drawingOf([-14, -20, 5, 1], [[flat(0x38445c), 'M4 0Q4 -12 -13 -19Q-4 -8 -4 0Z']]),
  lilies: drawingOf([-26, -47, 26, 2], lilies(0x2c6450, lime), 0.62),
  jar: drawingOf(
    [-14, -36, 14, 1],
    [
      [
        { ...flat(0xe8cc98), ...line(0x8a5c38, 1.6) },
        'M-7 -34H7L5 -30C17 -24 11 -8 5 0H-5C-11 -8 -17 -24 -5 -30Z',
      ],
      [line(0x8a5c38), 'M-9 -25H9M-7 -6H7M-10 -15q2.5 -8 5 0t5 0t5 0t5 0'],
    ],
    0.75,
  ),
  reeds: drawingOf(
    [-12, -18, 12, 1],
    [[flat(green), 'M-3 0Q-5 -8 -11 -12Q-4 -10 -1 -3Q-2 -11 1 -17Q2 -9 2 -3Q5 -9 11 -11Q5 -6 4 0Z']],
  ),
  gust: drawingOf(
    [-30, -14, 22, 8],
    [
      [line(deepBlue, 5, 0.55), 'M-27 3Q-8 7 8 3C22 -1 16 -13 8 -10C3 -8 5 -2 9 -4'],
      [line(0xffffff, 2.8), 'M-27 3Q-8 7 8 3C22 -1 16 -13 8 -10C3 -8 5 -2 9 -4'],
    ],
  ),
  streak: drawingOf(
    [-26, -4, 26, 4],
    [[{ fill: 'white', ...line(deepBlue, 1.6, 0.45) }, 'M-24 0Q14 -4 24 0Q14 3 -24 0Z']],
  ),
  stud: drawingOf([-4, -4, 4, 4], [[{ ...flat(paleBlue), ...line(deepBlue, 1.6) }, round(0, 0, 2.2)]]),
  feather: drawingOf([-10, -5, 10, 5], [[{ fill: 'white' }, 'M-9 0Q0 -8 9 0Q0 8 -9 0Z']]),
} satisfies Record<string, Drawing>;

export type Things = Readonly<Record<keyof typeof THINGS, Sprite>>;
