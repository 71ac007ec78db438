// The duel's sounds, and its music: a war dance in seven, to which each phase adds a voice.
import { notes } from '../../../platform/audio/notes.ts';
import type { Sound, Tune, Voice } from '../../../platform/audio/sound.ts';
import { glide, hiss } from '../../kit/sounds.ts';
import type { EventKind } from '../rules/duel.ts';

const thump = (from: number, seconds: number, gain: number): Voice => glide(from, 35, seconds, gain);
const chime = (from: number, delay = 0, seconds = 0.3): Voice => ({
  wave: 'triangle',
  from,
  seconds,
  gain: 0.2,
  delay,
});
/** Two reeds a little out of tune. */
const growl = (from: number, to: number, seconds: number, gain: number): Sound =>
  [1, 1.07].map((detune) => ({
    wave: 'sawtooth',
    from: from * detune,
    to,
    seconds,
    gain,
    attack: seconds / 3,
    lowPass: 750,
  }));
const GIFT: Sound = [chime(587), chime(740, 0.08), chime(880, 0.16), chime(1175, 0.24, 0.7)];

export const SOUNDS: Readonly<Record<EventKind, Sound>> = {
  dash: [{ ...hiss(500, 2400, 0.2, 0.24), attack: 0.04 }],
  swing: [{ ...hiss(3200, 900, 0.11, 0.13), attack: 0.02 }],
  heavySwing: [{ ...hiss(2200, 400, 0.18, 0.22), attack: 0.03 }],
  hit: [hiss(2400, 1200, 0.07, 0.4), thump(240, 0.1, 0.4)],
  heavyHit: [hiss(2000, 500, 0.15, 0.5), thump(190, 0.22, 0.55), chime(1480, 0, 0.12)],
  parry: [chime(1760), chime(2490, 0, 0.18), hiss(6000, 4000, 0.04, 0.3)],
  wound: [
    { wave: 'square', from: 330, to: 90, seconds: 0.3, gain: 0.25, lowPass: 1500 },
    hiss(3000, 700, 0.3, 0.5),
  ],
  windUp: growl(70, 150, 0.7, 0.2),
  axeRaised: [{ ...hiss(400, 3000, 0.5, 0.3), attack: 0.35 }, ...growl(110, 130, 0.3, 0.1)],
  axeBlow: [thump(130, 0.45, 0.75), hiss(1400, 200, 0.4, 0.55), chime(932, 0, 0.2)],
  shot: [{ wave: 'triangle', from: 520, to: 220, seconds: 0.08, gain: 0.14 }],
  shotSpent: [hiss(1800, 900, 0.04, 0.05)],
  crash: [thump(110, 0.4, 0.7), hiss(700, 150, 0.35, 0.5)],
  stone: [thump(160, 0.16, 0.35), hiss(2200, 700, 0.2, 0.3)],
  minionRises: [{ ...hiss(3500, 6000, 0.6, 0.1), attack: 0.3 }, thump(90, 0.25, 0.25)],
  minionCoils: [{ ...hiss(6500, 5000, 0.45, 0.12), attack: 0.1 }],
  minionDies: [hiss(4200, 1500, 0.2, 0.35), chime(1245, 0.02, 0.08), chime(1661, 0.07, 0.08)],
  roar: [...growl(160, 55, 1.5, 0.35), { ...hiss(600, 200, 1.4, 0.35), attack: 0.2 }],
  fall: [...growl(190, 35, 1.8, 0.3), hiss(3000, 300, 1, 0.5), { ...thump(100, 0.8, 0.8), delay: 0.6 }],
  coin: [chime(1319, 0, 0.08), chime(1976, 0.06, 0.2)],
  wine: [chime(440), chime(587, 0.09), chime(880, 0.18, 0.5)],
  sandals: GIFT,
  blade: GIFT,
};

const LYRE: Sound = [{ wave: 'sawtooth', from: 73.4, seconds: 0.28, gain: 0.2, lowPass: 600 }];
const AULOS: Sound = [
  { wave: 'square', from: 293.7, seconds: 0.34, gain: 0.07, attack: 0.03, lowPass: 1700 },
  { wave: 'sawtooth', from: 295, seconds: 0.3, gain: 0.05, attack: 0.03, lowPass: 2200 },
];

export const WAR_DANCE: Tune = {
  stepSeconds: 0.165,
  parts: [
    { instrument: [thump(120, 0.25, 0.45)], notes: notes('0 . . 0 . 5 . | 0 . . 0 . 5 5') },
    { instrument: LYRE, notes: notes('0 . 0 7 . 0 1 | 0 . 0 7 . 5 4 | 0 . 0 7 . 0 1 | -2 . -2 5 . 4 1') },
    {
      instrument: AULOS,
      notes: notes(
        '0 . 1 4 . 5 . | 7 . . 8 7 5 . | 4 . 5 4 . 1 . | 0 . . . . . . | 7 . 8 10 . 12 . | 10 . 8 7 . 5 . | 4 5 7 5 4 1 . | 0 . . . . . .',
      ),
    },
    { instrument: [hiss(5000, 4000, 0.05, 0.12)], notes: notes('. 0 0 . 0 . 0'), intensity: [0.4, 1] },
    { instrument: AULOS, notes: notes('12 7 12 13 7 12 7 | 12 7 12 16 13 12 10'), intensity: [0.9, 1] },
  ],
};
