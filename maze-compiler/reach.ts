// Where the hunter can get to, by the game's own rules. Cracked walls can be shot down. A door opens
// once its key, or a cabinet that opens it, has been reached. A teleporter always carries whoever
// steps on it, so its own side is reached only by stepping off its twin and back on.
import { stepsIn } from './grid/flood.ts';
import type { Cell, Maze } from './maze.ts';
import { buildTerrain, type Terrain, TILE } from './terrain.ts';

/** The parts of a maze that decide what can be reached. */
export type Ground = Pick<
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
  /** The key or cabinet cell from which each colour of door was opened. */
  readonly openedFrom: ReadonlyMap<string, number>;
}

/** Marks, among the tiles, a cell that needs a look-up. */
const SPECIAL = 16;

export function indexOf({ width }: { readonly width: number }, { x, y }: Cell): number {
  return y * width + x;
}

export function cellOf({ width }: { readonly width: number }, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

/** Explores from `start`, with the doors of the colours in `open` already unlocked. */
export function explore(ground: Ground, start: Cell, open: Iterable<string> = []): Reach {
  const terrain = buildTerrain(ground);
  const tiles = terrain.tiles.slice();
  const steps = stepsIn(ground);
  const twins = new Map<number, number>();
  for (const [a, b] of ground.teleporters) {
    twins.set(indexOf(ground, a), indexOf(ground, b)).set(indexOf(ground, b), indexOf(ground, a));
  }
  const locks = new Map(ground.doors.map((door) => [indexOf(ground, door), door.lock as string]));
  const unlockers = new Map<number, string[]>();
  const addUnlocker = (cell: number, lock: string): void => {
    if (!twins.has(cell)) unlockers.set(cell, [...(unlockers.get(cell) ?? []), lock]);
  };
  for (const key of ground.keys) addUnlocker(indexOf(ground, key), key.lock);
  for (const cabinet of ground.cabinets) {
    for (const step of steps) addUnlocker(indexOf(ground, cabinet) + step, cabinet.prize);
  }
  for (const cell of [...twins.keys(), ...unlockers.keys()]) tiles[cell] |= SPECIAL;

  const cameFrom = new Int32Array(tiles.length);
  const order = new Int32Array(tiles.length);
  const first = indexOf(ground, start);
  const openedFrom = new Map(Array.from(open, (lock) => [lock, first]));
  const waiting = new Map<string, [door: number, from: number][]>();
  let end = 0;

  function enter(target: number, from: number): void {
    const tile = tiles[target] & ~SPECIAL;
    if (tile === TILE.door) {
      const lock = locks.get(target) ?? '';
      if (!openedFrom.has(lock)) {
        if (!waiting.get(lock)?.push([target, from])) waiting.set(lock, [[target, from]]);
        return;
      }
    } else if (tile !== TILE.floor && tile !== TILE.cracked) return;
    const cell = tiles[target] & SPECIAL ? (twins.get(target) ?? target) : target;
    if (cameFrom[cell]) return;
    cameFrom[cell] = from;
    order[end++] = cell;
  }

  function unlock(cell: number): void {
    for (const lock of unlockers.get(cell) ?? []) {
      if (openedFrom.has(lock)) continue;
      openedFrom.set(lock, cell);
      for (const [door, from] of waiting.get(lock) ?? []) enter(door, from);
    }
  }

  enter(first, first);
  for (let next = 0; next < end; next++) {
    const cell = order[next];
    if (tiles[cell] & SPECIAL) unlock(cell);
    for (let side = 0; side < 4; side++) {
      const target = cell + steps[side];
      const tile = tiles[target];
      // Nearly every cell is plain floor or wall, and a call for each would double the time.
      if (tile > TILE.wall) enter(target, cell);
      else if (tile === TILE.floor && cameFrom[target] === 0) {
        cameFrom[target] = cell;
        order[end++] = target;
      }
    }
  }
  return { terrain, cameFrom, order: order.subarray(0, end), twins, openedFrom };
}
