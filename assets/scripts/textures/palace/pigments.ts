// The colours and stonework of the palace.
import type { Stonework } from '../materials.ts';
import { pigment } from '../plate.ts';

export const OCHRE = pigment(0xc9a066);
export const RED = pigment(0xa83626);
export const BLUE = pigment(0x2c62a8);
export const LAPIS = pigment(0x2a4478);
export const CEDAR = pigment(0x8e6038);
export const CLAY = pigment(0xb86a3c);
export const IVY = pigment(0x4e7a34);
export const LIMESTONE = pigment(0xaa9c84);
export const SCHIST = pigment(0x8c8a84);
export const MOON = pigment(0xb4d4ff, 'glowing', [0.78, 0.82, 0.9]);
export const EMBER = pigment(0xffb040, 'glowing');

export const ASHLAR: Stonework = { stones: [LIMESTONE], mortar: LIMESTONE };
export const FLAGS: Stonework = {
  stones: [LIMESTONE, LIMESTONE, SCHIST],
  mortar: SCHIST,
  wear: 1.1,
  rounding: 3,
};
