// The parts of Theseus and of the Minotaur, in the puppet's units.
import type { Drawing } from '../../../kit/drawing.ts';
import type { Layer } from '../../../kit/layer.ts';
import { type Costume, LIMBS } from '../../../kit/puppet.ts';
import type { Sprite } from '../../../kit/sprite.ts';
import { type Bounds, dotRing, drawingOf, repeat, round, type Stroke } from '../../../kit/strokes.ts';
import { BLACK, BLACK_LINE, CUT, EDGED_GOLD, EDGED_RED, EDGED_WHITE, FIGURE, RED, WHITE } from './glazes.ts';

const HERO_SCALE = 0.72;
const BOSS_SCALE = 1.18;
/** The Minotaur's limbs are the hero's, this much thicker. */
const BRAWN = 1.4;

const HELMET_BOUNDS: Bounds = [-26, -33, 14, 9];
const HELMET: Stroke[] = [
  [EDGED_WHITE, 'M11 -21C5 -33 -14 -32 -18 -15C-19 -7 -19 0 -24 6C-14 4 -12 -5 -11 -11C-9 -20 1 -21 7 -15Z'],
  [RED, 'M8 -17C2 -25 -11 -24 -13 -12L-10 -10C-8 -18 1 -20 6 -14Z'],
  [FIGURE, 'M-7 2C-5 -3 -9 -6 -8 -11C-6 -19 6 -19 8 -11L10.5 -5L7.5 -5.5L9.5 3L1 0Q-1 -4 -2 1Z'],
  [WHITE, 'M1.5 -9Q4.5 -12 8 -8.5Q4.5 -6.5 1.5 -9Z'],
  [BLACK, round(5.2, -9, 1.2)],
  [CUT, 'M-6 -11Q0 -15 7 -12.5M1 -1Q0 -6 -2 -6'],
];

export const BULL_HEAD: Stroke[] = [
  [EDGED_WHITE, 'M4 -17C11 -19 15 -24 12 -33C20 -26 18 -15 9 -12Z'],
  [
    FIGURE,
    'M-13 7C-15 -4 -11 -15 -3 -18C2 -20 7 -18 10 -14C13 -10 18 -8 22 -5Q25 -1 22 2L14 1.5L20 5Q17 8 12 6.5Q8 5 6 4C8 8 6 11 3 12Q-6 6 -13 7Z',
  ],
  [RED, 'M-12 5C-13 -1 -12 -7 -9 -11Q-3 -4 2 2Q4 6 2 10Q-5 4 -12 5Z'],
  [CUT, 'M-9 -6Q-9 0 -6 5M-5 -4Q-5 2 -2 6M-1 -1Q-1 4 1 8M6 4Q0 1 -1 -6M17 -7Q15 -3 17 0M4 -14Q8 -15 11 -11'],
  [FIGURE, 'M-4 -13Q-12 -19 -19 -14Q-12 -8 -4 -10Z'],
  [CUT, 'M-15 -13.7L-7 -12'],
  [EDGED_WHITE, 'M-2 -14C-12 -18 -12 -29 -2 -35C-6 -28 -4 -22 4 -18Q2 -14 -2 -14Z'],
  [WHITE, `M3.5 -11.5L11 -8.5Q6 -4.5 3.5 -11.5Z${round(20.5, -3, 1)}M14.5 1.6l1 2l1 -1.8l1 2l1 -1.8Z`],
  [RED, round(7.4, -8.8, 1.4)],
];

function limbs(
  layer: Layer,
  scale: number,
  brawn: number,
  shinMarks: Stroke[],
): Pick<Costume, keyof typeof LIMBS> {
  const part = (bounds: Bounds, ...strokes: Stroke[]): Sprite =>
    layer.add(widen(drawingOf(bounds, strokes, scale), brawn));
  return {
    thigh: part([-11, -8, 9, 28], [FIGURE, LIMBS.thigh], [CUT, 'M-3 6Q-3.5 13 -.5 19M2.5 11Q3 15 1.5 18']),
    shin: part([-8, -4, 15, 28], [FIGURE, LIMBS.shin], ...shinMarks),
    arm: part([-7, -6, 7, 18], [FIGURE, LIMBS.arm], [CUT, 'M-3 3Q0 7 3 3']),
    forearm: part([-5, -4, 5, 20], [FIGURE, LIMBS.forearm], [CUT, 'M0 2V8M-1.5 11.5H1.5']),
    torso: part(
      [-14, -35, 14, 4],
      [FIGURE, LIMBS.torso],
      [
        CUT,
        'M-8 -26Q-3 -27.5 0 -25Q3 -27.5 8 -26M-8 -21Q-3 -16 0 -20Q3 -16 8 -21M0 -25V-20M-3.5 -11Q0 -19 3.5 -11',
      ],
      [RED, round(-4, -22, 1.5) + round(4, -22, 1.5)],
    ),
  };
}

function widen(drawing: Drawing, factor: number): Drawing {
  const { width, height, pivot = { x: 0, y: 0 } } = drawing;
  return {
    width: width * factor,
    height,
    pivot: { x: pivot.x * factor, y: pivot.y },
    paint(pen) {
      pen.scale(factor, 1);
      drawing.paint(pen);
    },
  };
}

export function addTheseus(layer: Layer): Costume {
  const part = (bounds: Bounds, ...strokes: Stroke[]): Sprite =>
    layer.add(drawingOf(bounds, strokes, HERO_SCALE));
  return {
    ...limbs(layer, HERO_SCALE, 1.08, [[RED, 'M-2.5 1C-6 6 -4.5 10 -1.3 17H1.4C1.6 11 3 5 2.4 1Z']]),
    scale: HERO_SCALE,
    shoulders: 9,
    head: part(HELMET_BOUNDS, ...HELMET),
    skirt: part(
      [-15, -12, 15, 16],
      [
        EDGED_WHITE,
        'M-5.5 -9H5.5Q11 0 13 11L9 10L6 13.5L3 11L0 14L-3 11L-6 13.5L-9 10L-13 11Q-11 0 -5.5 -9Z',
      ],
      [{ ...BLACK_LINE, width: 0.8 }, 'M-4 -4L-8 9M-1.5 -4L-3 10M1.5 -4L3 10M4 -4L8 9'],
      [RED, 'M-5.5 -10H5.5L7 -6H-7Z'],
    ),
    shield: part(
      [-18, -18, 18, 18],
      [EDGED_RED, round(0, 0, 16)],
      [WHITE, dotRing(0, 0, 13.6, 14, 1)],
      [BLACK, round(0, 0, 11.4)],
      [WHITE, 'M0 -10L2 -4L7 -7L4 -2L10 0L4 2L7 7L2 4L0 10L-2 4L-7 7L-4 2L-10 0L-4 -2L-7 -7L-2 -4Z'],
    ),
    tool: part(
      [-8, -8, 8, 46],
      [EDGED_WHITE, 'M-2 4C-2 18 -6 26 0 43C6 26 2 18 2 4Z'],
      [BLACK, `M-6 3H6V6H-6Z${round(0, -4, 2.6)}`],
    ),
  };
}

export function addMinotaur(layer: Layer): Costume {
  const part = (bounds: Bounds, ...strokes: Stroke[]): Sprite =>
    layer.add(drawingOf(bounds, strokes, BOSS_SCALE));
  const blades = 'M0 38Q9 38 17 31Q24 44 17 57Q9 50 0 50Q-9 50 -17 57Q-24 44 -17 31Q-9 38 0 38Z';
  return {
    ...limbs(layer, BOSS_SCALE, BRAWN, [[CUT, 'M-2.5 4Q-3 9 -.5 14M-1 1Q1 3 2 1M-1 21Q0 23 1.5 21']]),
    scale: BOSS_SCALE,
    shoulders: 13,
    head: layer.add(drawingOf([-21, -37, 26, 14], BULL_HEAD, BOSS_SCALE * 1.15)),
    skirt: part(
      [-17, -12, 17, 15],
      [EDGED_RED, 'M-7 -9H7Q13 -2 14.5 8Q0 16 -14.5 8Q-13 -2 -7 -9Z'],
      [WHITE, repeat(7, (dot) => round(dot * 3.7 - 11, 9.6 - 0.36 * (dot - 3) ** 2, 0.9))],
      [EDGED_WHITE, 'M-7 -10H7L8 -7.5H-8Z'],
    ),
    tail: part(
      [-36, -14, 3, 24],
      [FIGURE, 'M0 -3C-14 -14 -24 -8 -25 4C-22 10 -27 14 -24 22C-34 17 -33 8 -28 3C-27 -12 -12 -15 0 -6Z'],
      [CUT, 'M-27 7Q-29 12 -27 17'],
    ),
    tool: part(
      [-24, -14, 24, 60],
      [FIGURE, 'M-1.6 -12H1.6V55L0 58L-1.6 55Z'],
      [FIGURE, blades],
      [WHITE, 'M17 32Q23 44 17 56L14.6 54Q19 44 14.6 34ZM-17 32Q-23 44 -17 56L-14.6 54Q-19 44 -14.6 34Z'],
      [CUT, 'M4 41Q9 41 12 38M4 47Q9 47 12 50M4 44H14M-4 41Q-9 41 -12 38M-4 47Q-9 47 -12 50M-4 44H-14'],
      [{ ...EDGED_GOLD, width: 1 }, 'M-2.4 37H2.4V51H-2.4Z'],
    ),
  };
}
