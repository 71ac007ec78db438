// One tune for each theme, in layers that come and go with the alarm: strings over a drone while all
// is calm, a heartbeat under suspicion, rattles in a search, and pipes and drums in a fight.
import type { Theme } from '../../../../maze-compiler/maze.ts';
import { notes } from '../../../platform/audio/notes.ts';
import type { Part, Sound, Tune } from '../../../platform/audio/sound.ts';
import { aulos, bronze, drum, lyre } from '../../../platform/audio/instruments.ts';

type Range = readonly [number, number];
const AT_EASE: Range = [0, 0.45];
const UNEASY: Range = [0.2, 0.8];
const HUNTED: Range = [0.5, 1];
const FIGHTING: Range = [0.81, 1];

function part(instrument: Sound, score: string, intensity?: Range): Part {
  return { instrument, notes: notes(score), intensity };
}

function drone(hertz: number, seconds: number): Sound {
  const swell = { seconds, attack: seconds * 0.25 };
  return [
    { wave: 'triangle', from: hertz, gain: 0.11, ...swell },
    { wave: 'sawtooth', from: hertz * 1.498, gain: 0.03, lowPass: hertz * 5, ...swell },
  ];
}

const SISTRUM: Sound = [{ wave: 'noise', from: 6500, seconds: 0.07, gain: 0.09 }];

const DROP: Sound = [
  { wave: 'sine', from: 880, to: 1500, seconds: 0.08, gain: 0.06 },
  { wave: 'sine', from: 880, to: 1500, seconds: 0.08, gain: 0.02, delay: 0.3 },
];

const REED_FLUTE: Sound = [
  { wave: 'sine', from: 294, seconds: 1.9, gain: 0.12, attack: 0.25 },
  { wave: 'noise', from: 1180, seconds: 0.6, gain: 0.02, attack: 0.1 },
  { wave: 'sine', from: 294, seconds: 1.6, gain: 0.04, attack: 0.25, delay: 0.6 },
];

const BELLOWS: Sound = [{ wave: 'noise', from: 220, to: 480, seconds: 1.4, gain: 0.07, attack: 0.8 }];

export const TUNES: Readonly<Record<Theme, Tune>> = {
  // A lyre in the Greek Dorian mode, in the five-beat Cretic metre.
  palace: {
    stepSeconds: 0.19,
    parts: [
      part(drone(82.4, 9), '0 . . . . . . . . . | . . . . . . . . . .'),
      part(
        lyre(329.6, 1.5, 0.13),
        `0 . . . 1 . 3 . . . | 5 . . . 3 . 1 . . . | 0 . . . . . -5 . . . | . . . . . . . . . . |
         3 . . . 5 . 7 . . . | 8 . 7 . 5 . 7 . . . | 3 . . . 1 . 0 . . . | . . . . . . . . . . |
         12 . . . 10 . 8 . . . | 7 . . . 8 7 5 . . . | 7 . . . 3 . 5 . . . | . . . . . . . . . . |
         5 . . . 3 . 1 . . . | 3 . 1 . 0 . -2 . . . | 0 . . . . . . . . . | . . . . . . . . . .`,
        AT_EASE,
      ),
      part(drum(62, 0.3, 0.26), '0 . -2 . . . . . . .', UNEASY),
      part(lyre(164.8, 0.6, 0.24), '0 . 0 1 . 0 . 0 -2 . | 0 . 0 1 . 3 . 1 0 .', HUNTED),
      part(SISTRUM, '. 0 . . 0 . 0 . 3 0', HUNTED),
      part(drum(78, 0.24, 0.34), '0 . 5 0 . 0 . 5 7 5', FIGHTING),
      part(
        aulos(329.6, 0.6, 0.17),
        '7 . 8 7 . 5 . 3 5 . | 7 . 8 10 . 8 . 7 . . | 12 . 10 8 . 7 . 8 5 . | 3 . 5 1 . 0 . . . .',
        FIGHTING,
      ),
    ],
  },
  // A reed flute and its echo, on five notes, among falling drops.
  cistern: {
    stepSeconds: 0.21,
    parts: [
      part(drone(73.4, 11), '0 . . . . . . . . . . . | . . . . . . . . . . . .'),
      part(DROP, '0 . . . . . . 5 . . . . . . . . . -2 . . 7 . . . . . . . . . 3 . . . . . .', AT_EASE),
      part(
        REED_FLUTE,
        `7 . . . . . 8 . . 7 . . | 3 . . . . . . . . . . . | 2 . . 3 . . 0 . . . . . | . . . . . . . . . . . . |
         12 . . . . . 14 . . 15 . . | 14 . . 12 . . 8 . . . . . | 7 . . . . . . . . . . . | . . . . . . . . . . . .`,
        AT_EASE,
      ),
      part(drum(55, 0.4, 0.26), '0 -2 . . . .', UNEASY),
      part(lyre(146.8, 0.7, 0.2), '0 7 8 0 7 3 | 0 7 8 0 3 2', HUNTED),
      part(SISTRUM, '. . -5 . -5 -5', HUNTED),
      part(drum(70, 0.3, 0.34), '0 . 7 0 7 7 | 0 . 7 3 3 7', FIGHTING),
      part(aulos(293.7, 0.8, 0.17), '12 . . 14 15 14 | 12 . 8 7 . . | 8 . . 7 8 12 | 7 . 3 2 . .', FIGHTING),
    ],
  },
  // Anvils and bellows, in the chromatic genus, seven beats to the bar.
  forge: {
    stepSeconds: 0.165,
    parts: [
      part(drone(65.4, 10), '0 . . . . . . . . . . . . . | . . . . . . . . . . . . . .'),
      part(BELLOWS, '. . . . 0 . . . . . . . . .', AT_EASE),
      part(
        bronze(261.6, 2, 0.09),
        `0 . . . . . . . 1 . . . . . | 4 . . . 5 . . . 4 . . . . . | 1 . . . . . . . 0 . . . . . | . . . . . . . . . . . . . . |
         7 . . . . . . . 8 . . . . . | 7 . . . 5 . . . 4 . . . . . | 5 . . . 1 . . . 0 . . . . . | . . . . . . . . . . . . . .`,
        AT_EASE,
      ),
      part(drum(52, 0.35, 0.28), '0 . -2 . . . .', UNEASY),
      part(bronze(1046, 0.22, 0.06), '0 . 0 . -5 0 .', HUNTED),
      part(aulos(130.8, 0.4, 0.22), '0 . 0 . 1 0 . | 0 . 0 . 4 1 .', HUNTED),
      part(drum(72, 0.22, 0.34), '0 5 0 5 0 7 5', FIGHTING),
      part(
        aulos(261.6, 0.55, 0.17),
        '7 . 8 . 11 8 7 | 5 . 4 . 5 7 . | 12 . 13 . 12 11 8 | 7 . 4 . 1 0 .',
        FIGHTING,
      ),
    ],
  },
};
