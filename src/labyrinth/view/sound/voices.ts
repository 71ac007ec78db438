// What the hunter sounds like, and a run's turns of fortune. The hunter's things are wood, gut and stone; the
// guardians are bronze; rewards are strings. Whatever means danger rises, and relief falls.
import type { Weapon } from '../../../../maze-compiler/maze.ts';
import type { Sound } from '../../../platform/audio/sound.ts';
import type { DeedName } from '../../rules/hunter/hands.ts';
import { aulos, bronze, drum, knock, lyre, rattle, run, rush } from '../../../platform/audio/instruments.ts';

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

const FUMBLE = rush(900, 1800, 0.2, 0.08);

/** The hands setting to work. What comes of it has a sound of its own. */
export const TASK_VOICES: Readonly<Partial<Record<DeedName, Sound>>> = {
  rob: FUMBLE,
  pin: rattle(1700, 3, 0.08, 0.07),
  pull: rattle(420, 5, 0.09, 0.2),
  hide: [...rush(300, 600, 0.45, 0.2), ...knock(190, 0.2, 0.1)],
  emerge: rush(600, 300, 0.3, 0.2),
  unhook: [...rattle(2100, 6, 0.18, 0.06), ...rush(250, 400, 1.1, 0.08)],
  snuff: FUMBLE,
};

export const VOICES = {
  step: [...drum(75, 0.08, 0.16), { wave: 'noise', from: 1300, to: 800, seconds: 0.07, gain: 0.07 }],
  splash: [
    ...drum(75, 0.08, 0.1),
    { wave: 'noise', from: 900, to: 2600, seconds: 0.2, gain: 0.13, attack: 0.03 },
  ],
  crunch: [...rush(3200, 1700, 0.16, 0.13), ...rattle(1900, 3, 0.035, 0.07)],
  padding: [{ wave: 'sine', from: 90, to: 55, seconds: 0.09, gain: 0.07 }],
  misfire: [...knock(1500, 0.25), ...knock(480, 0.2, 0.06)],
  blow: [...drum(85, 0.2, 0.65), ...rush(1400, 500, 0.45, 0.16, 0.04)],
  smoke: [...knock(520, 0.5), ...rattle(1300, 3, 0.05, 0.2), ...rush(4200, 1100, 1.8, 0.3)],
  boltFell: rattle(1050, 2, 0.09, 0.14),
  page: [...rush(2600, 4600, 0.14, 0.1), ...rush(4200, 2200, 0.2, 0.08, 0.13)],
  burn: rush(2600, 800, 0.45, 0.4),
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
  pebbleThrown: [{ wave: 'noise', from: 600, to: 1700, seconds: 0.18, gain: 0.14, attack: 0.08 }],
  pebbleLanded: [...knock(1250, 0.55), ...knock(1400, 0.35, 0.15), ...knock(1330, 0.2, 0.25)],
  cabinetWon: run(lyre, [440, 554, 659, 880], 0.08, 0.6, 0.2),
  cabinetLeft: run(lyre, [330, 247], 0.12, 0.5, 0.18),
  treasureChime: run(bronze, [1319, 1976], 0.18, 1.2, 0.05),
  treasureTaken: run(bronze, [659, 831, 988, 1319], 0.07, 1.2, 0.13),
  alarm: run(bronze, [147, 147, 147], 0.55, 1.8, 0.36),
  won: [...run(lyre, [330, 415, 494, 659, 831, 988], 0.11, 1.6, 0.18), ...aulos(330, 2, 0.16, 0.55)],
  lost: [...run(aulos, [247, 220, 175, 165], 0.32, 0.8, 0.2), ...bronze(82, 2.6, 0.4)],
} satisfies Record<string, Sound>;
