// The colours and stonework of the cistern.
import type { Stonework } from '../materials.ts';
import { clouds, type Field, noise, scaled } from '../noise.ts';
import { pigment, Plate } from '../plate.ts';
import { disc, polygon, roughened, type Shape, union } from '../shapes.ts';

export const GREENSTONE = pigment(0x82886a);
export const SLATE = pigment(0x6c7680);
export const TUFA = pigment(0xb0a484);
export const MOSS = pigment(0x5c8432);
export const BRICK = pigment(0xa06c4c);
export const ROOT = pigment(0x9a7446);
export const VERDIGRIS = pigment(0x4ea48c);
export const WATER = pigment(0x1c5670);
export const GLEAM = pigment(0x58e8d4, 'glowing', [0.72, 0.85, 0.88]);
export const DAY = pigment(0xe4f4c4, 'glowing', [0.8, 0.88, 0.86]);

export const MASONRY: Stonework = {
  stones: [GREENSTONE, GREENSTONE, SLATE],
  mortar: SLATE,
  wear: 1.3,
  rounding: 4,
};
export const DRESSED: Stonework = { stones: [TUFA], mortar: SLATE, wear: 0.7, height: 4 };
export const TESSERAE: Field = (x, y) => (x % 4 < 1 || y % 4 < 1 ? -1 : 0);
export const FISH = union(
  disc(0, 0, 15, 7),
  polygon('-11,0 -24,-8 -21,0 -24,8'),
  polygon('-5,-5 -6,-12 6,-5'),
);

export function mossy(plate: Plate, shape: Shape, seed: number): Plate {
  return plate.wash(
    roughened(roughened(shape, clouds(seed, 16), 7), noise(seed, 2), 2),
    MOSS,
    scaled(noise(seed + 1, 2), 0.8),
  );
}

export function paintRoots(plate: Plate, roots: Shape): Plate {
  return plate.paint(roots, { pigment: ROOT, tone: noise(5, 2, 16), height: 6, bevel: 2.5 });
}
