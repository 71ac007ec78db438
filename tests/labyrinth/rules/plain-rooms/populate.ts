// Puts things in the furnished rooms: guardians, medkits, weapons, secrets and teleporters.
import { type Kind, KINDS } from '../../../../maze-compiler/kinds.ts';
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { distance } from '../../../../src/core/math.ts';
import type { Random } from '../../../../src/core/random.ts';
import { centreOf, type Room } from './rooms.ts';
import { CRACKED, FLOOR, type Sketch, WALL } from './sketch.ts';

/** The letters that the header must declare. */
export const LEGEND = {
  ...Object.fromEntries(
    Object.entries(KINDS).flatMap(([name, { letter, ranks }]) => (ranks.length > 0 ? [[letter, name]] : [])),
  ),
  S: 'scattergun',
  L: 'lance',
  $: 'secret',
};

/** Kinds in the order in which they join the garrison. The first few stand in the vault. */
const GARRISON = Array.from(
  { length: 10 },
  (_, rank) =>
    (Object.values<Kind>(KINDS).find(({ ranks }) => ranks.includes(rank)) ?? KINDS.sentinel).letter,
);
const MOST_IN_VAULT = 3;
/** No guardian starts nearer to the hunter than this, in cells, unless the maze is too crowded. */
const BREATHING_SPACE = 16;
const ROOMS_PER_MEDKIT = 9;
const ROOMS_FOR_TELEPORTERS = 30;

/** Puts a symbol on bare floor somewhere in a room. Returns false if the room is full. */
function drop(sketch: Sketch, room: Room, symbol: string, random: Random): boolean {
  const cells = room.width * room.height;
  const start = random.integer(0, cells - 1);
  for (let tried = 0; tried < cells; tried++) {
    const cell = (start + tried) % cells;
    const [x, y] = [room.x + (cell % room.width), room.y + Math.floor(cell / room.width)];
    if (!sketch.is(x, y, FLOOR)) continue;
    sketch.set(x, y, symbol);
    return true;
  }
  return false;
}

/** Walls up the smallest dead end behind a cracked wall, with a relic inside. Returns that room. */
export function hideSecret(sketch: Sketch, rooms: readonly Room[]): Room | undefined {
  const deadEnds = rooms.filter((room) => room.doorways.length === 1 && !room.isCorridor);
  if (rooms.length < 4 || deadEnds.length === 0) return undefined;
  const closet = deadEnds.reduce((a, b) => (b.width * b.height < a.width * a.height ? b : a));
  const { gap } = closet.doorways[0];
  const { x, y } = centreOf(closet);
  sketch.fill(gap, WALL);
  sketch.set(gap.x, gap.y, CRACKED);
  sketch.set(x, y, '$');
  return closet;
}

/** `rooms` are those with nothing special in them yet. */
export function dropSupplies(sketch: Sketch, rooms: readonly Room[], vault: Room, random: Random): void {
  const chambers = rooms.filter((room) => !room.isCorridor);
  if (chambers.length === 0) return;
  /** A room about that share of the way to the vault. */
  function roomAt(share: number): Room {
    const near = chambers.filter((room) => Math.abs(room.depth / vault.depth - share) < 0.15);
    return random.pick(near.length > 0 ? near : chambers);
  }
  for (let left = chambers.length / ROOMS_PER_MEDKIT; left > 0; left--) {
    drop(sketch, random.pick(chambers), 'H', random);
  }
  drop(sketch, roomAt(0.25), 'S', random);
  if (chambers.length > ROOMS_PER_MEDKIT) drop(sketch, roomAt(0.6), 'L', random);
  if (chambers.length < ROOMS_FOR_TELEPORTERS) return;
  // Both ends are equally deep, so the pair is a way round and not a short cut to the vault.
  const ends = [roomAt(0.5), roomAt(0.5)].map(centreOf);
  if (distance(ends[0], ends[1]) > BREATHING_SPACE && ends.every(({ x, y }) => sketch.is(x, y, FLOOR))) {
    for (const { x, y } of ends) sketch.set(x, y, '1');
  }
}

/** Bare floor at least `radius` from the hunter, room by room, as indices into the grid. */
function freeCells(sketch: Sketch, rooms: readonly Room[], hunter: Cell, radius: number): Int32Array {
  const cells = new Int32Array(sketch.width * sketch.height);
  let count = 0;
  for (const room of rooms) {
    for (let y = room.y; y < room.y + room.height; y++) {
      for (let x = room.x; x < room.x + room.width; x++) {
        const isFar = (x - hunter.x) ** 2 + (y - hunter.y) ** 2 >= radius * radius;
        if (isFar && sketch.is(x, y, FLOOR)) cells[count++] = y * sketch.width + x;
      }
    }
  }
  return cells.subarray(0, count);
}

/** Posts a few guardians in the vault and spreads the rest evenly over `rooms`. */
export function postGuardians(
  sketch: Sketch,
  rooms: readonly Room[],
  { vault, hunter, count }: { vault: Room; hunter: Cell; count: number },
  random: Random,
): void {
  let posted = 0;
  const nextKind = (): string => GARRISON[posted % GARRISON.length];
  while (posted < Math.min(MOST_IN_VAULT, count / 4) && drop(sketch, vault, nextKind(), random)) posted++;

  const rest = count - posted;
  let cells = freeCells(sketch, rooms, hunter, BREATHING_SPACE);
  for (let radius = BREATHING_SPACE / 2; cells.length < rest * 2 && radius >= 1; radius /= 2) {
    cells = freeCells(sketch, rooms, hunter, radius);
  }
  const stretch = Math.floor(cells.length / rest);
  for (let place = 0; place < rest; place++, posted++) {
    const cell = cells[Math.floor((place * cells.length) / rest) + random.integer(0, stretch - 1)];
    sketch.set(cell % sketch.width, Math.floor(cell / sketch.width), nextKind());
  }
}
