// The stones and glass of the mosaic, by the letters that the sprites are written in.
import { WHITE, type Colour } from '../../kit/drawing.ts';
import type { Power } from '../rules/state.ts';

export const IVORY = 0xfff4dc;
export const GOLD = 0xffcc48;
export const FOAM = 0xa8ecf4;
export const VENOM_GREEN = 0xb8ff40;
export const GROUT = 0x040c18;

const COLOURS: Readonly<Record<string, Colour>> = {
  W: IVORY,
  w: 0xb8a888,
  K: 0x141020,
  Y: GOLD,
  y: 0xc88c24,
  O: 0xff8838,
  o: 0xb84c1c,
  R: 0xf04838,
  r: 0xa82820,
  P: 0xff94c8,
  p: 0xc050a0,
  C: 0x70e0ff,
  c: 0x3898d8,
  G: 0x68d888,
  g: 0x28905c,
  L: VENOM_GREEN,
  l: 0x68b820,
  B: 0x2c78c8,
  b: 0x9c6430,
  /** Shell, which is white only while it is whole. */
  S: 0xe4e8ec,
};

export const POWER_COLOURS: Readonly<Record<Power, Colour>> = {
  trident: GOLD,
  wind: 0x70e0ff,
  walls: 0xffa070,
  life: 0xff6080,
};

/** The colour of a sprite's pixel. */
export function colourOf(pixel: number): Colour {
  return COLOURS[String.fromCharCode(pixel)] ?? WHITE;
}
