// The platformer's sounds, and its music: a lilting air for pipe and lyre, in each level's own key.
import { notes, pitchOf } from '../../../platform/audio/notes.ts';
import type { Sound, Tune, Voice } from '../../../platform/audio/sound.ts';
import { glide, hiss } from '../../kit/sounds.ts';
import type { EventKind } from '../rules/world.ts';

const pluck = (from: number, delay = 0, seconds = 0.35): Voice => ({
  wave: 'triangle',
  from,
  seconds,
  gain: 0.22,
  delay,
});

export const SOUNDS: Readonly<Record<EventKind, Sound>> = {
  jump: [{ wave: 'triangle', from: 290, to: 560, seconds: 0.12, gain: 0.22 }],
  land: [glide(150, 60, 0.08, 0.28), hiss(900, 400, 0.06, 0.14)],
  thud: [glide(110, 45, 0.18, 0.4), hiss(600, 200, 0.12, 0.25)],
  spring: [glide(95, 60, 0.25, 0.5), { wave: 'triangle', from: 180, to: 720, seconds: 0.26, gain: 0.2 }],
  coin: [pluck(1175, 0, 0.08), pluck(1760, 0.05, 0.22)],
  checkpoint: [{ ...hiss(300, 1400, 0.45, 0.25), attack: 0.08 }, pluck(587, 0.05), pluck(880, 0.15, 0.6)],
  stomp: [hiss(2600, 900, 0.08, 0.4), glide(260, 620, 0.14, 0.3)],
  balloon: [{ ...hiss(400, 1100, 0.4, 0.25), attack: 0.1 }, glide(440, 880, 0.3, 0.16)],
  pop: [hiss(1900, 700, 0.07, 0.45), glide(700, 200, 0.08, 0.2)],
  gate: [
    { wave: 'sawtooth', from: 60, to: 95, seconds: 0.5, gain: 0.25, attack: 0.1, lowPass: 500 },
    pluck(440, 0.3),
    pluck(659, 0.42),
  ],
  splash: [hiss(2600, 500, 0.5, 0.5), glide(420, 130, 0.2, 0.25)],
  hurt: [
    { wave: 'square', from: 520, to: 130, seconds: 0.26, gain: 0.16, lowPass: 1800 },
    hiss(2400, 900, 0.16, 0.35),
  ],
  return: [pluck(440, 0, 0.12), pluck(587, 0.07, 0.2)],
  exit: [pluck(1175, 0, 0.9)],
};

export const FOOTSTEP: Sound = [hiss(1300, 700, 0.035, 0.08)];
export const SCRAPE: Sound = [{ ...hiss(330, 260, 0.2, 0.2), attack: 0.05 }];
export const WIND: Sound = [{ ...hiss(520, 760, 0.6, 0.13), attack: 0.3 }];

export function airIn(key: number): Tune {
  const hertz = 293.7 * pitchOf(key);
  const pipe: Sound = [
    { wave: 'sine', from: hertz * 2, seconds: 0.5, gain: 0.13, attack: 0.04 },
    { wave: 'triangle', from: hertz * 2.006, seconds: 0.3, gain: 0.04, attack: 0.03 },
  ];
  const lyre: Sound = [{ wave: 'sawtooth', from: hertz / 2, seconds: 0.4, gain: 0.1, lowPass: 1100 }];
  return {
    stepSeconds: 0.17,
    parts: [
      { instrument: lyre, notes: notes('0 7 12 16 12 7 | -2 5 10 14 10 5 | -7 0 5 9 5 0 | -5 2 7 10 7 2') },
      {
        instrument: pipe,
        notes: notes(
          '0 . 4 7 . 4 | 5 . 2 -2 . . | 0 . 5 9 . 7 | 7 . . 2 . . | 4 . 7 12 . 9 | 10 . 9 5 . 2 | 5 4 2 0 . 2 | -5 . . . . . | ' +
            '12 . . 9 7 9 | 10 . . 5 . . | 9 . 7 5 4 5 | 7 . . . . . | 4 5 7 4 . 0 | 2 . 5 10 . 9 | 5 . 4 0 . 4 | 2 . . . . .',
        ),
      },
      { instrument: [glide(130, 55, 0.18, 0.3)], notes: notes('0 . . 4 . 4') },
      { instrument: [hiss(6500, 5000, 0.05, 0.07)], notes: notes('. 0 0 . 0 0'), intensity: [0.5, 1] },
    ],
  };
}
