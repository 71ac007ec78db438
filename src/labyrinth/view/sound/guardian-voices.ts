// What guardians sound like: bronze, gears and pipes. `voice` in a kind's row names its step and its shot.
import { aulos, bronze, drum, knock, rattle, run, rush } from '../../../platform/audio/instruments.ts';
import type { Sound } from '../../../platform/audio/sound.ts';
import type { Alertness } from '../../rules/agents/guardian-mind.ts';
import type { Gesture } from '../../rules/guardians/guardian.ts';
import type { Vigilance } from '../../rules/guardians/vigilance.ts';

export const GUARDIAN_STEPS = {
  tread: [...drum(95, 0.14, 0.5), ...bronze(410, 0.2, 0.2)],
  patter: [...knock(1300, 0.36), ...knock(1550, 0.3, 0.06)],
  stilts: [...knock(480, 0.36), ...bronze(760, 0.22, 0.18)],
  stomp: [...drum(52, 0.3, 0.6), ...bronze(170, 0.45, 0.28)],
} satisfies Record<string, Sound>;

const BOLT: Sound = [
  { wave: 'sawtooth', from: 760, to: 110, seconds: 0.22, gain: 0.3, lowPass: 2600 },
  { wave: 'noise', from: 1500, to: 500, seconds: 0.2, gain: 0.4 },
];

export const GUARDIAN_SHOTS = {
  bolt: BOLT,
  snap: [...knock(700, 0.5), ...bronze(980, 0.12, 0.2, 0.02)],
  whistle: [{ wave: 'noise', from: 5200, to: 900, seconds: 0.5, gain: 0.5 }, ...BOLT],
  boom: [...drum(60, 0.5, 0.6), ...BOLT],
} satisfies Record<string, Sound>;

/** The call of a guardian that has come to this alertness. */
export const CALLS: Readonly<Record<Alertness, Sound>> = {
  calm: run(aulos, [294, 220], 0.2, 0.35, 0.16),
  suspicious: [
    { wave: 'triangle', from: 330, seconds: 0.14, gain: 0.3 },
    { wave: 'triangle', from: 350, to: 560, seconds: 0.34, gain: 0.34, attack: 0.1, delay: 0.13 },
  ],
  searching: run(aulos, [330, 392, 349], 0.13, 0.2, 0.28),
  fighting: [...aulos(440, 0.45, 0.36), ...aulos(622, 0.45, 0.3), ...bronze(880, 0.5, 0.16)],
};

/** A whine that climbs for as long as the guardian takes aim. */
export function windUp(seconds: number): Sound {
  const swell = { seconds, attack: seconds * 0.9 };
  return [
    { wave: 'sawtooth', from: 200, to: 900, gain: 0.16, lowPass: 2200, ...swell },
    { wave: 'sine', from: 600, to: 1800, gain: 0.1, ...swell },
    ...knock(1100, 0.25),
  ];
}

/** A far horn, as the garrison comes to this state. */
export const HORNS: Readonly<Record<Vigilance, Sound>> = {
  'at-ease': run(aulos, [196, 147], 0.45, 0.9, 0.1),
  wary: run(aulos, [147, 156], 0.45, 0.9, 0.16),
  roused: [...run(aulos, [147, 220, 294], 0.25, 0.9, 0.2), ...run(drum, [58, 58, 58], 0.25, 0.3, 0.3)],
};

const CREAK: Sound = [
  { wave: 'sawtooth', from: 95, to: 170, seconds: 0.6, gain: 0.12, attack: 0.3, lowPass: 900 },
];

export const GESTURE_VOICES: Readonly<Record<Gesture['act'], Sound>> = {
  relight: rattle(2600, 3, 0.22, 0.22),
  restart: rattle(760, 7, 0.13, 0.2),
  stoop: CREAK,
  stretch: CREAK,
  door: rattle(520, 2, 0.08, 0.2),
  gong: [...CREAK, ...rush(300, 1200, 0.7, 0.25)],
  jar: [...knock(190, 0.45), ...knock(190, 0.45, 0.22), ...rush(350, 700, 0.6, 0.2, 0.4)],
  throw: [...knock(2600, 0.3), ...rush(3500, 6000, 0.7, 0.25)],
  point: rattle(900, 2, 0.06, 0.2),
};

export const GUARDIAN_VOICES = {
  // Higher and shorter than all else, so that it cuts through a fight.
  aimFixed: [
    ...knock(2400, 0.5),
    { wave: 'square', from: 2093, seconds: 0.16, gain: 0.22 },
    { wave: 'sine', from: 3136, seconds: 0.3, gain: 0.3 },
  ],
  bronzeStruck: [...bronze(520, 0.3, 0.3), ...knock(600, 0.3)],
  shieldStruck: [
    ...bronze(1250, 0.5, 0.2),
    { wave: 'sine', from: 2900, to: 1500, seconds: 0.25, gain: 0.08 },
  ],
  guardianFell: [
    { wave: 'sawtooth', from: 320, to: 45, seconds: 0.7, gain: 0.2, lowPass: 900 },
    ...run(bronze, [390, 240, 610, 310], 0.14, 0.45, 0.2),
    ...drum(60, 0.3, 0.5, 0.35),
  ],
  shout: [...aulos(220, 0.3, 0.3, 0.25), ...aulos(330, 0.8, 0.34, 0.45)],
  gears: [...knock(640, 0.14), ...knock(760, 0.14, 0.09), ...knock(640, 0.14, 0.18)],
  snore: [
    { wave: 'sawtooth', from: 48, to: 66, seconds: 1.1, gain: 0.3, attack: 0.7, lowPass: 520 },
    { wave: 'sine', from: 1250, to: 800, seconds: 0.8, gain: 0.05, attack: 0.2, delay: 1.3 },
  ],
  // The pin rings as it comes out, and the works run down.
  stopped: [
    ...bronze(2350, 0.5, 0.14),
    { wave: 'triangle', from: 420, to: 50, seconds: 0.9, gain: 0.2 },
    ...[0.12, 0.26, 0.45, 0.72].flatMap((delay) => knock(760 - 400 * delay, 0.14, delay)),
  ],
  started: [
    { wave: 'triangle', from: 60, to: 440, seconds: 0.7, gain: 0.26, attack: 0.45 },
    ...rattle(700, 4, 0.12, 0.2),
  ],
  statueWakes: [...rush(110, 320, 1.3, 0.6), ...rattle(330, 4, 0.17, 0.35), ...bronze(131, 1.6, 0.3, 0.6)],
  robbed: rattle(2900, 3, 0.05, 0.08),
  // It whistles, so that a player looks up.
  potThrown: [
    { wave: 'sine', from: 1900, to: 700, seconds: 1.1, gain: 0.22, attack: 0.3 },
    ...rush(500, 1500, 0.4, 0.3),
  ],
  potBursts: [...knock(560, 0.6), ...drum(62, 0.4, 0.55), ...rush(300, 1300, 0.9, 0.55)],
  flames: [...rush(380, 520, 0.7, 0.2), ...rattle(2300, 3, 0.13, 0.08)],
} satisfies Record<string, Sound>;
