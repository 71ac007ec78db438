// The sounds of Invaders: water and breaking tiles, over a march in E Phrygian.
import { lyre } from '../../../platform/audio/instruments.ts';
import { notes } from '../../../platform/audio/notes.ts';
import type { Sound, Tune } from '../../../platform/audio/sound.ts';
import { flourish } from '../../kit/sounds.ts';

/** Loose tiles, falling one after another. */
const CLATTER: Sound = [2900, 3700, 2300, 4400].map((from, i) => ({
  wave: 'triangle',
  from,
  seconds: 0.05,
  gain: 0.07,
  delay: 0.03 + i * 0.045,
}));

export const SOUNDS = {
  harpoon: [
    { wave: 'triangle', from: 330, to: 160, seconds: 0.1, gain: 0.2 },
    { wave: 'noise', from: 1400, to: 5200, seconds: 0.18, gain: 0.12 },
  ],
  venom: [{ wave: 'sine', from: 240, to: 620, seconds: 0.09, gain: 0.09 }],
  burst: [
    { wave: 'sine', from: 520, to: 110, seconds: 0.16, gain: 0.28 },
    { wave: 'noise', from: 2200, to: 500, seconds: 0.2, gain: 0.25 },
    ...CLATTER,
  ],
  clink: [
    { wave: 'square', from: 1240, seconds: 0.07, gain: 0.08, lowPass: 4000 },
    { wave: 'sine', from: 1870, seconds: 0.22, gain: 0.12 },
  ],
  chip: [{ wave: 'noise', from: 1300, to: 600, seconds: 0.08, gain: 0.2 }],
  wreck: [
    { wave: 'noise', from: 1200, to: 90, seconds: 1, gain: 0.6 },
    { wave: 'sawtooth', from: 190, to: 40, seconds: 0.7, gain: 0.25, lowPass: 700 },
    ...CLATTER,
  ],
  dive: [{ wave: 'sine', from: 1500, to: 380, seconds: 1.1, gain: 0.08, attack: 0.15 }],
  chain: flourish(523, [0, 7], 0.07),
  chainLost: [{ wave: 'triangle', from: 330, to: 196, seconds: 0.25, gain: 0.12 }],
  swordfish: lyre(988, 0.2, 0.06),
  /** One step of the block. */
  step: [
    { wave: 'triangle', from: 88, to: 80, seconds: 0.2, gain: 0.34 },
    { wave: 'square', from: 82.4, seconds: 0.1, gain: 0.07, lowPass: 420 },
  ],
  drop: [{ wave: 'noise', from: 200, to: 700, seconds: 0.5, gain: 0.25, attack: 0.12 }],
} satisfies Record<string, Sound>;

/** Semitones of the block's steps, in turn. */
export const MARCH = [0, 1, 3, 1];

const SURF: Sound = [{ wave: 'noise', from: 380, to: 900, seconds: 3.4, gain: 0.06, attack: 1.4 }];
const AULOS: Sound = [
  { wave: 'sawtooth', from: 329.6, seconds: 0.75, gain: 0.05, attack: 0.07, lowPass: 1300 },
];

/** It has no drum: the block's own march is the beat. */
export const MUSIC: Tune = {
  stepSeconds: 0.26,
  parts: [
    { instrument: SURF, notes: notes('0 . . . . . . . . . . .') },
    {
      instrument: lyre(164.8, 1, 0.08),
      notes: notes('0 7 12 15 12 7 | 1 8 13 17 13 8 | 0 7 12 15 12 7 | -2 5 10 13 10 5'),
    },
    {
      instrument: AULOS,
      notes: notes(`7 . . 8 7 5 | 5 . . 1 . . | 3 . 5 7 . 3 | 1 . . . . . |
        12 . . 10 . 7 | 8 . 10 8 . 5 | 7 . 5 3 . 1 | -2 . 1 0 . .`),
      intensity: [0.35, 1],
    },
    { instrument: lyre(659.3, 0.25, 0.035), notes: notes('0 1 0 . 0 -2'), intensity: [0.7, 1] },
  ],
};
