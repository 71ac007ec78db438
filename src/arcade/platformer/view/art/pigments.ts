// The pigments of a Minoan wall painting, and how each level mixes them.
import { type Colour, ink } from '../../../kit/drawing.ts';
import type { Brush } from '../../../kit/strokes.ts';
import type { LevelId } from '../../words.ts';

export const PIGMENT = {
  lime: 0xfaf1d8,
  soot: 0x2a1a18,
  red: 0xb03a26,
  skin: 0xb4502c,
  ochre: 0xe3a63a,
  gold: 0xffd04a,
  blue: 0x2c7cb8,
  deepBlue: 0x1c5488,
  paleBlue: 0xa9dcec,
  green: 0x4f8a62,
} as const;

export function flat(colour: Colour, alpha = 1): Brush {
  return { fill: ink(colour, alpha) };
}

export function line(colour: Colour, width = 1.2, alpha = 1): Brush {
  return { line: ink(colour, alpha), width };
}

/** All that can be touched has a dark outline, and nothing in the distance does. */
export function edged(colour: Colour, width = 2.6): Brush {
  return { ...flat(colour), ...line(PIGMENT.soot, width) };
}

export interface Theme {
  /** The four washes of the landscape, from the farthest. */
  readonly washes: readonly [Colour, Colour, Colour, Colour];
  /** The sun, and the bands that hang from the top of the wall. */
  readonly accent: Colour;
  readonly stone: Colour;
  /** The band of spirals along the top of the stone. */
  readonly frieze: Colour;
  /** What stands on the middle hills. */
  readonly skyline: 'town' | 'columns' | 'trees';
  /** How many petals or snowflakes drift across the view. */
  readonly flakes: number;
  /** Semitones by which the level's music is raised. */
  readonly key: number;
}

export const THEMES: Readonly<Record<LevelId, Theme>> = {
  harbour: {
    washes: [0xf6e8c4, 0xbcd8d4, 0x8cbfc4, 0x6aa5a4],
    accent: 0xe8a24c,
    stone: 0xd9a55a,
    frieze: PIGMENT.blue,
    skyline: 'town',
    flakes: 8,
    key: 0,
  },
  stores: {
    washes: [0xf3dca4, 0xe9c078, 0xdda465, 0xc58a5c],
    accent: 0x6ea6bc,
    stone: 0x5f8fa6,
    frieze: PIGMENT.red,
    skyline: 'columns',
    flakes: 0,
    key: -2,
  },
  snows: {
    washes: [0xa8c6e0, 0xe6ecee, 0x93a9c8, 0x748cb0],
    accent: 0xfaf1d8,
    stone: 0x8a6c74,
    frieze: PIGMENT.red,
    skyline: 'trees',
    flakes: 70,
    key: 3,
  },
  drums: {
    washes: [0xf7ecd0, 0xd5dcaa, 0xadc48c, 0x86aa7c],
    accent: 0xdc7c58,
    stone: 0xb8583a,
    frieze: PIGMENT.deepBlue,
    skyline: 'trees',
    flakes: 18,
    key: -4,
  },
  winds: {
    washes: [0x8cc4dc, 0x70accb, 0x5c98b8, 0x4c86a0],
    accent: 0xf6e8c4,
    stone: 0xe2cc9c,
    frieze: PIGMENT.red,
    skyline: 'columns',
    flakes: 8,
    key: 2,
  },
  balloons: {
    washes: [0xf8dcc4, 0xe8b8b0, 0xc79cac, 0x9c88a8],
    accent: 0xfaf1d8,
    stone: 0x5c9a8c,
    frieze: PIGMENT.red,
    skyline: 'town',
    flakes: 14,
    key: 5,
  },
  summit: {
    washes: [0xf5c264, 0xeb9c58, 0xd47c58, 0xa8645c],
    accent: 0xfff2c0,
    stone: 0x54486c,
    frieze: PIGMENT.blue,
    skyline: 'columns',
    flakes: 10,
    key: -1,
  },
};
