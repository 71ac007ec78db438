// What the eight cells around a cell do to the texels of its light. There are only 256 patterns of
// floor and solid, so each is worked out once.
import { BLOCKS, type Terrain } from '../../../../maze-compiler/terrain.ts';
import { clamp, length } from '../../../core/math.ts';

export const TEXELS_PER_CELL = 4;

/** How much a wall darkens the floor at its foot, and over how many cells that fades. */
const CORNER = { darkness: 0.45, reach: 0.9 } as const;

/** Steps to the four cells beside, then to the four across corners. */
const AROUND = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** One entry for each texel of the cell, row by row. */
export interface Occlusion {
  /** For a cell of floor: 1 in the open, less at the foot of a wall, and least in a corner. */
  readonly openness: readonly number[];
  /** For a solid cell: the step to the nearest floor and the nearest texel there, if there is any. */
  readonly nearestFloor: readonly ({ x: number; y: number; texel: number } | undefined)[];
}

const known = new Map<number, Occlusion>();

/** Whether light falls in a cell. */
export function isFloor({ tiles, width }: Terrain, x: number, y: number): boolean {
  return x >= 0 && x < width && BLOCKS.sight[tiles[y * width + x]] === 0;
}

export function occlusionOf(terrain: Terrain, x: number, y: number): Occlusion {
  let pattern = 0;
  for (let at = 0; at < AROUND.length; at++) {
    if (isFloor(terrain, x + AROUND[at][0], y + AROUND[at][1])) pattern |= 1 << at;
  }
  let occlusion = known.get(pattern);
  if (!occlusion) known.set(pattern, (occlusion = workOut(pattern)));
  return occlusion;
}

function workOut(pattern: number): Occlusion {
  const isOpen = (at: number): boolean => (pattern & (1 << at)) !== 0;
  const last = TEXELS_PER_CELL - 1;
  const texels = Array.from({ length: TEXELS_PER_CELL ** 2 }, (_, texel) => {
    const column = texel % TEXELS_PER_CELL;
    const row = Math.floor(texel / TEXELS_PER_CELL);
    const gapTo = (step: number, place: number): number =>
      step === 0 ? 0 : ((step < 0 ? place : last - place) + 0.5) / TEXELS_PER_CELL;
    return AROUND.map(([x, y]) => ({
      x,
      y,
      gap: length(gapTo(x, column), gapTo(y, row)),
      texel:
        clamp(row - y * TEXELS_PER_CELL, 0, last) * TEXELS_PER_CELL +
        clamp(column - x * TEXELS_PER_CELL, 0, last),
    }));
  });
  // A corner darkens only where it juts in between two open sides.
  const darkens = (at: number): boolean =>
    !isOpen(at) && (at < 4 || (isOpen(at - 4) && isOpen((at - 3) % 4)));
  return {
    openness: texels.map((around) =>
      around
        .filter((_, at) => darkens(at))
        .reduce(
          (open, { gap }) => open * (1 - CORNER.darkness * Math.max(0, 1 - gap / CORNER.reach) ** 2),
          1,
        ),
    ),
    nearestFloor: texels.map(
      (around) => around.filter((_, at) => isOpen(at)).toSorted((a, b) => a.gap - b.gap)[0],
    ),
  };
}
