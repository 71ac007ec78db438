// The sounds of Asteroids: glass and bronze over a slow lyre, in D minor.
import { lyre } from '../../../platform/audio/instruments.ts';
import { notes } from '../../../platform/audio/notes.ts';
import type { Sound, Tune } from '../../../platform/audio/sound.ts';
import { DRUM, RATTLE } from '../../kit/sounds.ts';

export const SOUNDS = {
  shot: [
    { wave: 'triangle', from: 1500, to: 420, seconds: 0.12, gain: 0.13 },
    { wave: 'noise', from: 4200, to: 1500, seconds: 0.05, gain: 0.05 },
  ],
  crack: [
    { wave: 'noise', from: 1100, to: 160, seconds: 0.4, gain: 0.45 },
    { wave: 'sine', from: 120, to: 45, seconds: 0.28, gain: 0.3 },
  ],
  /** Played up the scale as the multiplier rises. */
  chime: [
    { wave: 'sine', from: 587, seconds: 0.6, gain: 0.14 },
    { wave: 'sine', from: 1762, seconds: 0.25, gain: 0.04 },
  ],
  mainEngine: [{ wave: 'noise', from: 190, seconds: 0.26, gain: 0.35, attack: 0.06 }],
  smallEngine: [{ wave: 'noise', from: 1500, seconds: 0.18, gain: 0.045, attack: 0.04 }],
  empty: [
    { wave: 'square', from: 220, seconds: 0.09, gain: 0.1, lowPass: 900 },
    { wave: 'square', from: 165, seconds: 0.16, gain: 0.1, lowPass: 900, delay: 0.11 },
  ],
  wreck: [
    { wave: 'noise', from: 1800, to: 70, seconds: 1.1, gain: 0.6 },
    { wave: 'sawtooth', from: 300, to: 35, seconds: 0.8, gain: 0.25, lowPass: 900 },
  ],
  saucer: [
    { wave: 'sine', from: 620, to: 830, seconds: 0.22, gain: 0.06, attack: 0.08 },
    { wave: 'sine', from: 830, to: 620, seconds: 0.22, gain: 0.06, attack: 0.08, delay: 0.2 },
  ],
  saucerShot: [{ wave: 'sawtooth', from: 300, to: 900, seconds: 0.2, gain: 0.12, lowPass: 2200 }],
} satisfies Record<string, Sound>;

/** Semitones of the chime, step by step. */
export const CHIME_SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22];

const DRONE: Sound = [
  { wave: 'triangle', from: 73.4, seconds: 3.4, gain: 0.2, attack: 0.5 },
  { wave: 'sawtooth', from: 220.4, seconds: 3.2, gain: 0.035, attack: 1, lowPass: 700 },
];
const FLUTE: Sound = [{ wave: 'sine', from: 587.3, seconds: 1, gain: 0.08, attack: 0.09 }];
const rest = (steps: number): string => ' .'.repeat(steps);

export const MUSIC: Tune = {
  stepSeconds: 0.17,
  parts: [
    { instrument: DRONE, notes: notes([0, -4, 3, -2].map((root) => root + rest(15)).join(' ')) },
    {
      instrument: lyre(293.7, 0.7, 0.075),
      notes: notes(`0 . 7 . 12 . 14 15 . 14 . 12 . 7 . . | -4 . 3 . 8 . 12 15 . 12 . 8 . 3 . . |
        3 . 7 . 10 . 15 17 . 15 . 10 . 7 . . | -2 . 5 . 10 . 12 14 . 12 . 10 . 5 . 2`),
    },
    { instrument: DRUM, notes: notes('0 . . . . . 0 . 0 . . . 5 . . .'), intensity: [0.25, 1] },
    { instrument: RATTLE, notes: notes('. . 0 . . . 0 3'), intensity: [0.5, 1] },
    {
      instrument: FLUTE,
      notes: notes(`7 . . . . . 5 . 3 . . . 2 . 3 . | 0 ${rest(11)} 3 . 5 . |
        7 . . . . . 10 . 12 . . . 10 . 7 . | 5 ${rest(7)} 2 ${rest(7)}`),
      intensity: [0.7, 1],
    },
  ],
};
