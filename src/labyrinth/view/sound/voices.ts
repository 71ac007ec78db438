// What everything in the labyrinth sounds like. The hunter's things are wood, gut and stone; the
// guardians are bronze; rewards are strings. Whatever means danger rises, and relief falls.
import type { Weapon } from '../../../../maze-compiler/maze.ts';
import type { Sound } from '../../../platform/audio/sound.ts';
import type { Alertness } from '../../rules/agents/guardian-mind.ts';
import { aulos, bronze, drum, knock, lyre, run } from '../../../platform/audio/instruments.ts';

export const WEAPON_VOICES: Readonly<Record<Weapon, Sound>> = {
  // The string, the bolt's hiss, then the ratchet that draws the next.
  crossbow: [
    { wave: 'sawtooth', from: 210, to: 95, seconds: 0.24, gain: 0.4, lowPass: 1100 },
    { wave: 'noise', from: 3400, to: 1300, seconds: 0.16, gain: 0.3 },
    ...knock(320, 0.3),
    ...knock(900, 0.06, 0.3),
    ...knock(1000, 0.06, 0.37),
    ...knock(700, 0.1, 0.46),
  ],
  scattergun: [
    { wave: 'noise', from: 1900, to: 300, seconds: 0.4, gain: 0.85 },
    { wave: 'sine', from: 140, to: 38, seconds: 0.36, gain: 0.7 },
    { wave: 'noise', from: 260, to: 110, seconds: 0.9, gain: 0.35, attack: 0.06 },
    ...knock(420, 0.14, 0.5),
    ...knock(620, 0.16, 0.66),
  ],
  lance: [
    { wave: 'sawtooth', from: 1500, to: 220, seconds: 0.45, gain: 0.25, lowPass: 4200 },
    { wave: 'noise', from: 6000, to: 2400, seconds: 0.55, gain: 0.25 },
    { wave: 'sine', from: 110, to: 82, seconds: 0.6, gain: 0.4 },
    ...bronze(660, 1.1, 0.16),
    { wave: 'sine', from: 440, to: 1320, seconds: 0.6, gain: 0.04, attack: 0.5, delay: 0.65 },
  ],
};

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

export const VOICES = {
  step: [...drum(75, 0.08, 0.16), { wave: 'noise', from: 1300, to: 800, seconds: 0.07, gain: 0.07 }],
  splash: [
    ...drum(75, 0.08, 0.1),
    { wave: 'noise', from: 900, to: 2600, seconds: 0.2, gain: 0.13, attack: 0.03 },
  ],
  heartbeat: [...drum(48, 0.16, 0.45), ...drum(43, 0.2, 0.32, 0.19)],
  hurt: [
    ...drum(70, 0.28, 0.7),
    { wave: 'sawtooth', from: 170, to: 90, seconds: 0.3, gain: 0.45, lowPass: 1000 },
    { wave: 'noise', from: 900, to: 300, seconds: 0.18, gain: 0.45 },
  ],
  weaponDrawn: [
    { wave: 'noise', from: 700, to: 2200, seconds: 0.14, gain: 0.1, attack: 0.07 },
    ...knock(520, 0.2, 0.14),
  ],
  stoneStruck: knock(820, 0.28),
  woodStruck: knock(230, 0.45),
  crackStruck: [
    ...knock(380, 0.4),
    { wave: 'noise', from: 1500, to: 600, seconds: 0.4, gain: 0.18, delay: 0.05 },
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
  pebbleThrown: [{ wave: 'noise', from: 600, to: 1700, seconds: 0.18, gain: 0.14, attack: 0.08 }],
  pebbleLanded: [...knock(1250, 0.55), ...knock(1400, 0.35, 0.15), ...knock(1330, 0.2, 0.25)],
  wallFell: [
    { wave: 'noise', from: 420, to: 90, seconds: 1.3, gain: 0.8 },
    ...run(drum, [62, 85, 55, 100], 0.13, 0.3, 0.4),
  ],
  doorOpened: [
    ...bronze(300, 0.3, 0.2),
    { wave: 'noise', from: 160, to: 280, seconds: 0.8, gain: 0.5, attack: 0.25 },
    ...drum(58, 0.3, 0.4, 0.7),
  ],
  doorLocked: run(bronze, [190, 180], 0.12, 0.14, 0.28),
  torchOut: [{ wave: 'noise', from: 3600, to: 700, seconds: 0.55, gain: 0.3 }, ...drum(110, 0.12, 0.2)],
  teleported: [
    { wave: 'sine', from: 180, to: 1500, seconds: 0.45, gain: 0.25, attack: 0.1 },
    { wave: 'noise', from: 500, to: 5000, seconds: 0.5, gain: 0.14, attack: 0.2 },
    ...bronze(988, 0.8, 0.1, 0.25),
  ],
  cabinetWon: run(lyre, [440, 554, 659, 880], 0.08, 0.6, 0.2),
  cabinetLeft: run(lyre, [330, 247], 0.12, 0.5, 0.18),
  treasureChime: run(bronze, [1319, 1976], 0.18, 1.2, 0.05),
  treasureTaken: run(bronze, [659, 831, 988, 1319], 0.07, 1.2, 0.13),
  alarm: run(bronze, [147, 147, 147], 0.55, 1.8, 0.36),
  won: [...run(lyre, [330, 415, 494, 659, 831, 988], 0.11, 1.6, 0.18), ...aulos(330, 2, 0.16, 0.55)],
  lost: [...run(aulos, [247, 220, 175, 165], 0.32, 0.8, 0.2), ...bronze(82, 2.6, 0.4)],
} satisfies Record<string, Sound>;
