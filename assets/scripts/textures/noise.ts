// Smooth random fields that tile with a layer, for stains, grain and worn edges.
import { lerp } from '../../../src/core/math.ts';
import { Random } from '../../../src/core/random.ts';
import { LAYER_SIZE } from '../../../src/labyrinth/view/scenery/texture-atlas.ts';

/** A value at every point of a layer, in texels from its top left. */
export type Field = (x: number, y: number) => number;

/** From -1 to 1, in blotches of a width and height that divide the layer's side. */
export function noise(seed: number, width: number, height = width): Field {
  const random = new Random(seed, 'cosmetic');
  const columns = LAYER_SIZE / width;
  const rows = LAYER_SIZE / height;
  const values = Array.from({ length: columns * rows }, () => random.between(-1, 1));
  const at = (column: number, row: number): number =>
    values[(row & (rows - 1)) * columns + (column & (columns - 1))];
  const ease = (share: number): number => share * share * (3 - 2 * share);
  return (x, y) => {
    const column = Math.floor(x / width);
    const row = Math.floor(y / height);
    const across = ease(x / width - column);
    const upper = lerp(at(column, row), at(column + 1, row), across);
    return lerp(upper, lerp(at(column, row + 1), at(column + 1, row + 1), across), ease(y / height - row));
  };
}

/** Blotches of a size, with finer and finer ones on top. */
export function clouds(seed: number, size: number, stretch = 1): Field {
  const [coarse, medium, fine] = [1, 2, 4].map((part) =>
    noise(seed + part, size / part, (size * stretch) / part),
  );
  return (x, y) => coarse(x, y) * 0.6 + medium(x, y) * 0.35 + fine(x, y) * 0.25;
}

export function scaled(field: Field, factor: number, offset = 0): Field {
  return (x, y) => field(x, y) * factor + offset;
}

/** About twice the distance to the nearest joint of a crazy paving whose slabs are `size` across. */
export function cells(seed: number, size: number): Field {
  const [driftX, driftY] = [noise(seed, size), noise(seed + 1, size)];
  return (x, y) => {
    const gaps = Array.from({ length: 9 }, (_, near) => {
      const cornerX = (Math.floor(x / size) + (near % 3) - 1) * size;
      const cornerY = (Math.floor(y / size) + Math.floor(near / 3) - 1) * size;
      const centreX = cornerX + size * (0.5 + 0.35 * driftX(cornerX, cornerY));
      return Math.hypot(x - centreX, y - cornerY - size * (0.5 + 0.35 * driftY(cornerX, cornerY)));
    }).toSorted((a, b) => a - b);
    return gaps[1] - gaps[0];
  };
}
