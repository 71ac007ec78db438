// The colours and stonework of the forge.
import { SOOT, type Stonework } from '../materials.ts';
import { clouds, type Field, scaled } from '../noise.ts';
import { pigment, Plate } from '../plate.ts';
import { grown, type Shape } from '../shapes.ts';

export const BASALT = pigment(0x545a70);
export const SCORIA = pigment(0x605660);
export const BRONZE = pigment(0xa47c48);
export const PATINA = pigment(0x5c9884);
export const IRON = pigment(0x565c6c);
export const CHARRED = pigment(0x9a7450);
export const MOLTEN = pigment(0xffb838, 'glowing');
export const NIGHT = pigment(0xa8c0f0, 'glowing');

export const BLOCKS: Stonework = {
  stones: [BASALT, BASALT, SCORIA],
  mortar: BASALT,
  wear: 1.2,
  rounding: 1.5,
};
export const PLATES: Stonework = { stones: [BRONZE], mortar: IRON, wear: 0, rounding: 1, height: 4 };
export const TARNISH = scaled(clouds(1, 16), 0.9);

export function rivet(plate: Plate, heads: Shape, height: number): Plate {
  return plate.paint(heads, { pigment: BRONZE, tone: 1, height, bevel: 1 });
}

export function metal(plate: Plate, shape: Shape, height: number, colour = BRONZE): Plate {
  return plate.paint(shape, { pigment: colour, tone: TARNISH, height, bevel: 1.5 });
}

export function melt(plate: Plate, shape: Shape, heat: Field): Plate {
  return plate
    .paint(grown(shape, 1), { pigment: SOOT, height: 0 })
    .paint(shape, { pigment: MOLTEN, tone: heat });
}
