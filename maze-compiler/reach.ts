// Where the hunter can get to, by the game's own rules. Cracked walls can be shot down. A door opens
// once its key, or a cabinet that opens it, has been reached. A teleporter always carries whoever
// steps on it, so its own side is reached only by stepping off its twin and back on.
import { stepsIn } from './grid/flood.ts';
import { type Cell, type Lock, LOCKS, type Maze } from './maze.ts';
import { BLOCKS, buildTerrain, type Terrain, TILE } from './terrain.ts';

/** The parts of a maze that decide what can be reached. */
type Ground = Pick<
  Maze,
  'width' | 'height' | 'rows' | 'crates' | 'teleporters' | 'doors' | 'keys' | 'cabinets'
>;

export interface Reach {
  readonly terrain: Terrain;
  /** For each cell where the hunter can stand, the one stood on before it; else 0. The start has its own. */
  readonly cameFrom: Int32Array;
  /** Those cells, nearest first, where what lies behind a door counts as found when it opens. */
  readonly order: Int32Array;
  /** From each teleporter to its twin. */
  readonly twins: ReadonlyMap<number, number>;
  readonly lockAt: ReadonlyMap<number, Lock>;
  /** The cell, on a key or beside a cabinet, from which each colour of door was opened, in that order. */
  readonly openedFrom: ReadonlyMap<Lock, number>;
}

/** A tile of the search's own, beyond those of `TILE`. */
const TELEPORTER = 16;

export function indexOf({ width }: { readonly width: number }, { x, y }: Cell): number {
  return y * width + x;
}

export function cellOf({ width }: { readonly width: number }, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

/** For each cell, one bit for each of the `LOCKS` that standing there opens. */
function findUnlockers(ground: Ground, twins: ReadonlyMap<number, number>): Uint8Array {
  const unlocks = new Uint8Array(ground.width * ground.height);
  const bitOf = (prize: string): number =>
    LOCKS.reduce((bit, lock, rank) => (lock === prize ? 1 << rank : bit), 0);
  for (const key of ground.keys) unlocks[indexOf(ground, key)] |= bitOf(key.lock);
  for (const step of stepsIn(ground)) {
    for (const cabinet of ground.cabinets) unlocks[indexOf(ground, cabinet) + step] |= bitOf(cabinet.prize);
  }
  for (const teleporter of twins.keys()) unlocks[teleporter] = 0;
  return unlocks;
}

/** Explores from `start`, with the doors of the colours in `open` already unlocked. */
export function explore(ground: Ground, start: Cell, open: Iterable<Lock> = []): Reach {
  const terrain = buildTerrain(ground);
  const tiles = terrain.tiles.slice();
  const steps = stepsIn(ground);
  const twins = new Map<number, number>();
  for (const ends of ground.teleporters) {
    const [one, other] = ends.map((cell) => indexOf(ground, cell));
    twins.set(one, other).set(other, one);
    tiles[one] = tiles[other] = TELEPORTER;
  }
  const unlocks = findUnlockers(ground, twins);
  const lockAt = new Map(ground.doors.map((door) => [indexOf(ground, door), door.lock]));

  const cameFrom = new Int32Array(tiles.length);
  const order = new Int32Array(tiles.length);
  const first = indexOf(ground, start);
  const openedFrom = new Map(Array.from(open, (lock) => [lock, first]));
  /** For each colour, the shut doors met so far, and the cell that each was met from. */
  const waiting = new Map(LOCKS.map((lock) => [lock, new Map<number, number>()]));
  let end = 0;

  function arrive(cell: number, from: number): void {
    if (cameFrom[cell] > 0) return;
    cameFrom[cell] = from;
    order[end++] = cell;
  }

  function tryToEnter(target: number, from: number): void {
    const lock = lockAt.get(target);
    if (lock && !openedFrom.has(lock)) {
      if (!waiting.get(lock)?.has(target)) waiting.get(lock)?.set(target, from);
    } else if (
      lock ||
      tiles[target] === TILE.cracked ||
      tiles[target] === TELEPORTER ||
      !BLOCKS.walking[tiles[target]]
    ) {
      arrive(twins.get(target) ?? target, from);
    }
  }

  function unlockFrom(cell: number): void {
    LOCKS.forEach((lock, rank) => {
      if (!(unlocks[cell] & (1 << rank)) || openedFrom.has(lock)) return;
      openedFrom.set(lock, cell);
      waiting.get(lock)?.forEach((from, door) => arrive(door, from));
    });
  }

  arrive(first, first);
  for (let next = 0; next < end; next++) {
    const cell = order[next];
    if (unlocks[cell] > 0) unlockFrom(cell);
    for (let side = 0; side < 4; side++) {
      const target = cell + steps[side];
      if (tiles[target] > TILE.wall) tryToEnter(target, cell);
      else if (tiles[target] === TILE.floor && cameFrom[target] === 0) arrive(target, cell);
    }
  }
  return { terrain, cameFrom, order: order.subarray(0, end), twins, lockAt, openedFrom };
}
