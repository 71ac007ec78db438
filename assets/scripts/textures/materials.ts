// Ways of painting that every theme uses: masonry, timber, cracks, and the props that they share.
import { Random } from '../../../src/core/random.ts';
import { LAYER_SIZE, NICHE, PATCH } from '../../../src/labyrinth/view/scenery/texture-atlas.ts';
import { LABRYS, labyrinth } from './motifs.ts';
import { clouds, type Field, noise, scaled } from './noise.ts';
import { HOLE, type Pigment, pigment, Plate } from './plate.ts';
import {
  along,
  both,
  disc,
  grown,
  line,
  minus,
  mirrored,
  placed,
  rect,
  repeated,
  ring,
  roughened,
  type Shape,
  union,
} from './shapes.ts';

/** Takes the colour of the region that it is shown in. */
export const DYE = pigment(0xd0d0d0, 'dyed');
export const GOLD = pigment(0xd9a036);
export const IVORY = pigment(0xe0d2b0);
export const SOOT = pigment(0x2c2630);

/** Left, top, width and height. */
export type Block = readonly [number, number, number, number];

/** Rows of blocks from `top` down. Each row is its height, then where its joints fall. */
export function courses(top: number, ...rows: number[][]): Block[] {
  let y = top;
  return rows.flatMap(([height, ...joints]) => {
    y += height;
    return joints.map((x, at): Block => [
      x,
      y - height,
      (joints[at + 1] ?? joints[0] + LAYER_SIZE) - x,
      height,
    ]);
  });
}

/** Courses in running bond, of blocks about `length` long. */
export function bricks(top: number, count: number, height: number, length: number, seed: number): Block[] {
  const random = new Random(seed, 'cosmetic');
  const perRow = Math.round(LAYER_SIZE / length);
  const joints = (row: number): number[] =>
    Array.from({ length: perRow }, (_, at) =>
      Math.round(((at + (row % 2) / 2 + random.between(0, 0.25)) * LAYER_SIZE) / perRow),
    );
  return courses(top, ...Array.from({ length: count }, (_, row) => [height, ...joints(row)]));
}

/** Square tiles over a whole layer. */
export function squares(side: number): Block[] {
  const perRow = LAYER_SIZE / side;
  return Array.from({ length: perRow ** 2 }, (_, at) => [
    (at % perRow) * side,
    Math.floor(at / perRow) * side,
    side,
    side,
  ]);
}

export interface Stonework {
  readonly stones: readonly Pigment[];
  readonly mortar: Pigment;
  /** How ragged the edges are, and how round the corners, in texels. */
  readonly wear?: number;
  readonly rounding?: number;
  readonly height?: number;
}

/** Blocks that run off the right of the layer come back on its left. */
export function layStones(plate: Plate, blocks: readonly Block[], work: Stonework, seed: number): Plate {
  const { stones, mortar, wear = 0.9, rounding = 2.5, height = 2 } = work;
  const random = new Random(seed, 'cosmetic');
  const worn = scaled(clouds(seed, 8), 0.8, 0.25);
  const mottle = clouds(seed + 10, 16);
  const pits = noise(seed + 20, 2);
  for (const [left, top, width, depth] of blocks) {
    const wrapped =
      (shape: Shape): Shape =>
      (x, y) =>
        shape(x < left ? x + LAYER_SIZE : x, y);
    const tone = random.between(-0.9, 0.7);
    const shift = random.integer(0, LAYER_SIZE);
    plate.paint(wrapped(rect(left, top, width, depth)), { pigment: mortar, tone: -4, height: height - 1.5 });
    plate.paint(
      roughened(wrapped(rect(left + 0.9, top + 0.9, width - 1.4, depth - 1.4, rounding)), worn, wear),
      {
        pigment: random.pick(stones),
        tone: (x, y) =>
          tone +
          mottle(x + shift, y + shift) * 1.1 -
          (pits(x, y) > 0.8 ? 1 : 0) -
          ((y - top) / depth - 0.5) * 0.8,
        height,
        bevel: 1.8,
      },
    );
  }
  return plate;
}

export function woodGrain(seed: number, upright = false): Field {
  const broad = upright ? noise(seed, 4, 64) : noise(seed, 64, 4);
  const fine = upright ? noise(seed + 1, 1, 32) : noise(seed + 1, 32, 1);
  return (x, y) => broad(x, y) * 0.7 + fine(x, y) * 0.8;
}

/** A jagged line that wanders from a point along a heading, and forks. */
export function crack(
  seed: number,
  x: number,
  y: number,
  heading: number,
  steps: number,
  width = 1.3,
): Shape {
  const random = new Random(seed, 'cosmetic');
  const points = [[x, y]];
  for (let step = 0; step < steps; step++) {
    const angle = heading + random.between(-0.9, 0.9);
    points.push([points[step][0] + Math.cos(angle) * 5, points[step][1] + Math.sin(angle) * 5]);
  }
  const trunk = along(points, width, 0.7);
  if (steps < 5) return trunk;
  return union(trunk, crack(seed + 1, points[2][0], points[2][1], heading + 0.9, steps >> 1, width * 0.7));
}

/** The opening of both niches of a `nicheWall`. */
export const NICHE_OPENING = repeated(
  rect(
    NICHE.left * 64,
    (2 - NICHE.top) * 64,
    (NICHE.right - NICHE.left) * 64,
    (NICHE.top - NICHE.bottom) * 64,
  ),
  64,
);

/** Light across a round shaft `width` texels wide: bright off centre, dark at both edges. */
export function roundness(width: number): Field {
  return (x) => 1.3 - 14 * (x / width - 0.46) ** 2;
}

/** Crates and the floor mark, on a new `props` layer. */
export function paintProps(wood: Pigment, metal: Pigment): Plate {
  const plate = new Plate();
  const border = minus(rect(0, 0, 64, 64), rect(8, 8, 48, 48));
  const corners =
    (shape: Shape): Shape =>
    (x, y) =>
      shape(32 - Math.abs(x - 32), 32 - Math.abs(y - 32));
  for (const patch of [PATCH.crate, PATCH.chest]) {
    plate.within(patch).fill({ pigment: wood, tone: -5, height: 0 });
    plate.paint(repeated(rect(0.5, -9, 11.5, 99), 12.8), {
      pigment: wood,
      tone: scaled(woodGrain(3, true), 1, -1.2),
      height: 1,
      bevel: 1,
    });
  }
  plate.within(PATCH.crate);
  plate.paint(line('6,58 58,6', 9), {
    pigment: wood,
    tone: scaled(woodGrain(5), 0.7, 0.5),
    height: 3,
    bevel: 1,
  });
  plate.paint(border, { pigment: wood, tone: scaled(woodGrain(6), 0.8, 1), height: 4, bevel: 1.5 });
  plate.paint(corners(union(rect(0, 0, 14, 7), rect(0, 0, 7, 14))), {
    pigment: metal,
    tone: -1,
    height: 5,
    bevel: 1,
  });
  plate.paint(corners(disc(4, 4, 1.6)), { pigment: metal, tone: 1, height: 7 });
  plate.within(PATCH.chest);
  plate.wash(
    roughened(placed(union(LABRYS, line('0,-22 0,28', 4)), 32, 30, 0.62), noise(7, 2), 0.6),
    SOOT,
    2,
  );
  plate.paint(border, { pigment: wood, tone: scaled(woodGrain(8), 0.8, -1), height: 3, bevel: 1.5 });
  plate.paint(mirrored(rect(55, -2, 7, 68), 32), {
    pigment: metal,
    tone: scaled(clouds(9, 8), 1, -1),
    height: 4,
    bevel: 1,
  });
  plate.paint((x, y) => mirrored(disc(58.5, 6.4, 1.5), 32)(x, y % 12.8), {
    pigment: metal,
    tone: 1,
    height: 6,
  });

  plate.within(PATCH.mark).fill({ pigment: HOLE });
  plate.paint(disc(32, 32, 31), { pigment: SOOT, tone: 1, height: 0 });
  plate.paint(union(ring(32, 32, 28, 30.5), placed(labyrinth(25, 4), 32, 32)), {
    pigment: GOLD,
    tone: 1,
    height: 0.6,
  });
  return plate;
}

/** A wall about to fall: loose blocks, split wide open, with a gleam from beyond. */
export function paintCracked(plate: Plate, work: Stonework, gleam: Pigment): void {
  const rows = Array.from({ length: 8 }, (_, row) =>
    row % 2 ? [16, 0, 13, 35, 52, 64] : [16, 0, 23, 43, 64],
  );
  layStones(plate.within(PATCH.cracked), courses(0, ...rows), { ...work, wear: 2, rounding: 4 }, 31);
  const split = union(
    ...[-1.6, -0.6, 0.5, 1.5, 2.5, 3.7].map((heading, at) =>
      crack(40 + at, 32, 62, heading, at % 3 ? 7 : 13, 3.6),
    ),
  );
  plate.paint(grown(split, 1.2), { tone: 1.5 });
  plate.paint(split, { pigment: SOOT, tone: -4, height: -2 });
  plate.paint(grown(split, -1), { pigment: gleam, tone: -2 });
}

/** A banner in the region's colour on a new `hangings` layer, with an emblem in its middle. */
export function paintBanner(emblem: Shape, metal: Pigment): Plate {
  const cloth = minus(rect(6, 6, 52, 120), (x, y) => 108 + Math.abs(x - 32) * 0.7 - y);
  const folds: Field = (x, y) => Math.sin(x * 0.42 + Math.sin(y * 0.05)) * (0.4 + y / 110);
  return new Plate()
    .within(PATCH.banner)
    .paint(cloth, { pigment: DYE, tone: folds, height: 0 })
    .wash(minus(grown(cloth, -3), grown(cloth, -5.5)), GOLD)
    .wash(grown(emblem, 1.2), SOOT)
    .wash(emblem, IVORY)
    .paint(union(rect(2, 3, 60, 5), disc(3, 5.5, 3), disc(61, 5.5, 3)), {
      pigment: metal,
      height: 3,
      bevel: 2,
    });
}

/** A quarter of a tiled square with a border in the region's colour. Its centre is the top left corner. */
export function paintInlay(work: Stonework, edge: Pigment): Plate {
  const square =
    (inner: number): Shape =>
    (x, y) =>
      Math.abs(Math.max(x, y) - inner - 8) - 8;
  const lozenges: Shape = (x, y) => Math.abs((x % 16) - 8) + Math.abs((y % 16) - 8) - 6.5;
  return layStones(new Plate(), squares(16), { ...work, wear: 0.5, rounding: 1.5, height: 1 }, 21)
    .wash(square(96), DYE, -1.5)
    .wash(both(square(96), lozenges), IVORY, -0.5)
    .wash(square(112), edge, -1);
}
