// Lit rooms, loops and guardians with no orders, and no lock: a steady ground for tests and speed benchmarks,
// which does not change when the generator of heists does.
import { Random } from '../../../src/core/random.ts';

export interface RoomsRequest {
  readonly width: number;
  readonly height: number;
  readonly guardians?: number;
  readonly seed: number;
}

/** Sentinels, two hounds, a marksman and a warden in every ten. */
const GARRISON = 'GGWGDGAGGD';
const LEGEND = 'W = warden\nD = hound\nA = marksman\nS = scattergun\nL = lance\n\n';
const CELLS_PER_GUARDIAN = 220;
/** No guardian starts nearer to the hunter than this, in cells, where there is the room. */
const BREATHING_SPACE = 16;

export function plainRooms({ width, height, seed, guardians }: RoomsRequest) {
  const random = new Random(seed);
  const rows = Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_, x): string => {
      const [isSide, isEnd] = [x % (width - 1) === 0, y % (height - 1) === 0];
      return isSide && isEnd ? '+' : isSide ? '|' : isEnd ? '-' : ' ';
    }),
  );

  /** Furniture keeps off the walls and from itself, so it never shuts a way. */
  function furnish(left: number, top: number, right: number, bottom: number) {
    const [symbol, pitch, chance] = random.chance(0.4) ? (['+', 3, 1] as const) : (['X', 2, 0.3] as const);
    for (let y = top + 1; y < bottom; y += pitch)
      for (let x = left + 1; x < right; x += pitch) if (random.chance(chance)) rows[y][x] = symbol;
    if (random.chance(0.11)) rows[top][right] = 'H';
  }

  /** Doorways are two cells wide, so a later wall that ends at one leaves half of it. */
  function divide(left: number, top: number, right: number, bottom: number) {
    const isWide = right - left > bottom - top;
    const [from, to, first, last] = isWide ? [left, right, top, bottom] : [top, bottom, left, right];
    if (to - from < random.integer(9, 15)) return furnish(left, top, right, bottom);
    const margin = Math.max(3, Math.floor((to - from) * 0.3));
    const at = random.integer(from + margin, to - margin);
    for (
      let along = first, doorway = random.integer(first, Math.min(last - 1, first + 14));
      along <= last;
      along++
    ) {
      if (along === doorway + 2) doorway += random.integer(8, 20);
      if (along < doorway) rows[isWide ? along : at][isWide ? at : along] = isWide ? '|' : '-';
    }
    divide(left, top, isWide ? at - 1 : right, isWide ? bottom : at - 1);
    divide(isWide ? at + 1 : left, isWide ? top : at + 1, right, bottom);
  }

  divide(1, 1, width - 2, height - 2);
  rows[1][1] = 'C';
  rows[height - 2][width - 2] = 'T';
  const count = guardians ?? Math.ceil((width * height) / CELLS_PER_GUARDIAN);
  const things = ['S', 'L', ...Array.from({ length: count }, (_, rank) => GARRISON[rank % 10])];
  const space = Math.min(BREATHING_SPACE, Math.max(width, height) / 2);
  for (let placed = 0; placed < things.length;) {
    const [x, y] = [random.integer(1, width - 2), random.integer(1, height - 2)];
    if (rows[y][x] === ' ' && Math.hypot(x - 1, y - 1) >= space) rows[y][x] = things[placed++];
  }
  return `${LEGEND}${rows.map((row) => row.join('')).join('\n')}\n`;
}
