// Everything on the arena's floor but the two fighters, in playfield pixels.
import { type Drawing, ink } from '../../../kit/drawing.ts';
import type { Layer } from '../../../kit/layer.ts';
import type { Sprite } from '../../../kit/sprite.ts';
import { dotRing, drawingOf, repeat, round } from '../../../kit/strokes.ts';
import { BULL_HEAD } from './figures.ts';
import { BLACK_LINE, CUT, EDGED_GOLD, EDGED_RED, EDGED_WHITE, FIGURE, GLAZE, RED, WHITE } from './glazes.ts';

/** The radius at which `ring`, `disc` and `slash` are drawn. */
export const MARK_RADIUS = 54;

/** White drawings take their colour from a tint. */
const PLAIN = { fill: 'white' };
const HEART_PATH = 'M0 11C-5 5 -11 2 -11 -4C-11 -11 -2 -12 0 -5C2 -12 11 -11 11 -4C11 2 5 5 0 11Z';

export const HEART = drawingOf(
  [-13, -13, 13, 13],
  [[{ fill: '#e8503a', line: ink(GLAZE.white), width: 2.4 }, HEART_PATH]],
);

const DRAWINGS = {
  pillar: drawingOf(
    [-21, -58, 21, 18],
    [
      [EDGED_RED, 'M-18 7H18V15H-18Z'],
      [EDGED_WHITE, 'M-16 2H16V7H-16ZM-13 2L-12 -46L-6 -55L-1 -47L4 -50L8 -40L12 -42L13 2Z'],
      [{ fill: ink(GLAZE.paleClay, 0.6) }, 'M4 -50L8 -40L12 -42L13 2H4Z'],
      [{ line: ink(GLAZE.thinSlip) }, 'M-7 -46L-8 -1M-2 -42L-2.7 -1M3 -42V-1M8 -35V-1M-12 -22Q0 -19 12 -22'],
      [WHITE, repeat(6, (dot) => round(dot * 6 - 15, 11, 1.2))],
    ],
  ),
  shot: drawingOf(
    [-25, -11, 11, 11],
    [
      [EDGED_RED, 'M0 -8C12 -8 12 8 0 8Q-8 8 -17 6L-11 3L-23 0L-11 -3L-17 -6Q-8 -8 0 -8Z'],
      [WHITE, 'M1 -5C8 -5 8 5 1 5Q-4 4 -10 0Q-4 -4 1 -5Z'],
    ],
  ),
  returned: drawingOf(
    [-34, -9, 11, 9],
    [
      [EDGED_GOLD, 'M0 -7C11 -7 11 7 0 7L-31 0Z'],
      [WHITE, 'M1 -4C7 -4 7 4 1 4L-18 0Z'],
    ],
  ),
  stone: drawingOf(
    [-22, -22, 22, 20],
    [
      [FIGURE, 'M-19 -5L-9 -19L8 -18L20 -4L15 14L-3 18L-16 11Z'],
      [CUT, 'M-9 -19L-4 -4L20 -4M-4 -4L-16 11M-4 -4L3 8L-3 18M3 8L15 14'],
    ],
  ),
  coin: drawingOf(
    [-10, -10, 10, 10],
    [
      [EDGED_GOLD, round(0, 0, 8)],
      [{ ...BLACK_LINE, width: 1.2 }, 'M-4 4V-4H4V4H-1V-1H1.5'],
    ],
  ),
  wine: drawingOf(
    [-21, -30, 21, 4],
    [
      [{ ...BLACK_LINE, width: 2 }, 'M-11 -9Q-21 -10 -18 -17M11 -9Q21 -10 18 -17'],
      [EDGED_WHITE, 'M-14 -16H14Q13 -7 2 -6V-1L8 2H-8L-2 -1V-6Q-13 -7 -14 -16Z'],
      [RED, 'M-13 -14H13L11.5 -11H-11.5Z'],
      [{ fill: '#e8503a', ...BLACK_LINE, width: 1.6 }, 'M0 -17C-10 -23 -4 -31 0 -25C4 -31 10 -23 0 -17Z'],
    ],
  ),
  sandals: drawingOf(
    [-24, -32, 20, 4],
    [
      [EDGED_WHITE, 'M-4 -12Q-18 -12 -22 -29Q-15 -23 -11 -23L-13 -29Q-6 -25 -3 -19Z'],
      [EDGED_GOLD, 'M-6 -20H3Q3 -8 16 -3Q18 1 14 1H-6Q-9 -2 -6 -7Z'],
      [BLACK_LINE, 'M-6 -16L3 -12L-6 -8L7 -6M-6 -2H15'],
    ],
  ),
  blade: drawingOf(
    [-10, -44, 10, 4],
    [
      [EDGED_GOLD, 'M-2 -9C-2 -20 -7 -27 0 -42C7 -27 2 -20 2 -9Z'],
      [EDGED_WHITE, `M-7 -10H7V-7H1.5V-2H-1.5V-7H-7Z${round(0, 0, 2.4)}`],
    ],
  ),
  badge: drawingOf(
    [-28, -28, 28, 28],
    [[{ fill: ink(GLAZE.clay), line: ink(GLAZE.white), width: 3 }, round(0, 0, 25)]],
    0.8,
  ),
  bull: drawingOf([-21, -37, 26, 14], BULL_HEAD, 0.66),
  alert: drawingOf(
    [-8, -30, 8, 6],
    [[{ ...EDGED_WHITE, width: 3 }, `M-5 -27H5L2 -8H-2Z${round(0, 0, 3.4)}`]],
  ),
  star: drawingOf(
    [-10, -10, 10, 10],
    [[{ ...EDGED_GOLD, width: 1.8 }, 'M0 -8L2.4 -2.4L8 0L2.4 2.4L0 8L-2.4 2.4L-8 0L-2.4 -2.4Z']],
  ),
  chevron: drawingOf(
    [-12, -20, 14, 20],
    [[{ ...EDGED_WHITE, line: ink(GLAZE.red), width: 3 }, 'M-9 -17H-1L11 0L-1 17H-9L3 0Z']],
  ),
  slash: drawingOf([-2, -58, 58, 58], [[PLAIN, 'M6 -54A54 54 0 0 1 12 53C46 30 44 -26 6 -54Z']]),
  ring: drawingOf(
    [-57, -57, 57, 57],
    [
      [{ line: 'white', width: 3 }, round(0, 0, MARK_RADIUS)],
      [PLAIN, dotRing(0, 0, 47, 20, 2)],
    ],
  ),
  disc: drawingOf([-55, -55, 55, 55], [[PLAIN, round(0, 0, MARK_RADIUS)]]),
  crack: drawingOf(
    [-46, -40, 46, 40],
    [
      [
        { line: 'white', width: 3.4 },
        'M10 -19L2 -9L4 -1L18 -5L25 2M4 -1L-4 5L-3 15L6 21M-4 5L-15 2L-19 -9M-15 2L-22 13',
      ],
      [
        { line: 'white', width: 1.6 },
        'M19 -37L8 -27L10 -19L22 -21L27 -28M25 2L34 -2L44 3M25 2L23 13L33 21M6 21L3 30L11 38M-3 15L-12 24L-10 33M-19 -9L-31 -8L-41 -19M-19 -9L-13 -20L-18 -31M-22 13L-32 14L-38 25',
      ],
    ],
  ),
  shard: drawingOf([-9, -9, 9, 9], [[PLAIN, 'M-8 -4L2 -8L8 3L-2 8Z']]),
  curl: drawingOf(
    [-12, -12, 12, 12],
    [[{ line: 'white', width: 2.6 }, 'M-9 8C6 12 13 0 7 -6C1 -12 -9 -6 -6 1C-4 5 3 4 2 -1']],
  ),
  bar: drawingOf([0, 0, 4, 4], [[PLAIN, 'M0 0H4V4H0Z']]),
} satisfies Record<string, Drawing>;

export type Props = Readonly<Record<keyof typeof DRAWINGS, Sprite>>;

export function addProps(layer: Layer): Props {
  return layer.addAll(DRAWINGS);
}
