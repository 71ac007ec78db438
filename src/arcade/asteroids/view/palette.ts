// The colours of the star chart. Gold and ivory are the player's, red is hostile, and the rest glows.
import type { Colour } from '../../kit/drawing.ts';
import type { Power } from '../rules/state.ts';

export const GOLD = 0xf0b848;
export const IVORY = 0xfff3d6;
export const EMBER = 0xff7a30;
export const HOSTILE = 0xff4a5c;
export const NIGHT = 0x070a1c;

export const POWER_COLOURS: Readonly<Record<Power, Colour>> = {
  aegis: 0x7dffb0,
  trident: 0xffd860,
  nova: 0xff8ad8,
};

/** For each wave in turn: the colour of its large asteroids, then of its small ones. */
const WAVE_COLOURS = [
  [0x4aa8ff, 0x70ffe8],
  [0xa878ff, 0xff9ae0],
  [0x60e0ff, 0x60e0ff],
  [0x38e0a0, 0xc8ff80],
  [0x38d0f0, 0xb0b8ff],
  [0xb890ff, 0xb890ff],
];

export function waveColours(wave: number): readonly Colour[] {
  return WAVE_COLOURS[(wave - 1) % WAVE_COLOURS.length];
}
