// Where the hunter can get to, by the game's own rules. Cracked walls can be broken and plain doors
// opened. A locked door opens once its key, or a cabinet that opens it, has been reached, and a gate
// once its lever or its plate has. A teleporter always carries whoever steps on it, so its own side is
// reached only by stepping off its twin and back on.
import { stepsIn } from './grid/flood.ts';
import { type Cell, type FloorPlan, type Lock, LOCKS } from './maze.ts';
import { BLOCKS, buildTerrain, type Terrain, TILE } from './terrain.ts';

/** Every colour of door, then every colour of gate. A set of them is a number, with a bit for each. */
export const BARRIERS = [
  ...LOCKS.map((lock) => ({ piece: 'door', lock }) as const),
  ...[...LOCKS, 'alarm' as const].map((lock) => ({ piece: 'gate', lock }) as const),
];
const rankOf = (piece: 'door' | 'gate', lock: string): number =>
  BARRIERS.findIndex((barrier) => barrier.piece === piece && barrier.lock === lock);

/** The set of one barrier, or the empty one for a word that is no colour. */
export function bitOf(piece: 'door' | 'gate', lock: string): number {
  const rank = rankOf(piece, lock);
  return rank < 0 ? 0 : 1 << rank;
}

export const ALARM = bitOf('gate', 'alarm');

/** A key where it now is: on the floor, or on the guardian with this place in the maze's list. */
export interface KeyPlace extends Cell {
  readonly lock: Lock;
  readonly guardian?: number;
}

/** The keys as play begins. */
export function keysOf({ keys, guardians }: FloorPlan): readonly KeyPlace[] {
  return keys.concat(
    guardians.flatMap(({ x, y, key }, guardian) => (key ? { x, y, lock: key, guardian } : [])),
  );
}

/** The same maze, with nothing in it that opens a door or a gate. */
export function withoutOpeners<Plan extends FloorPlan>(plan: Plan): Plan {
  return { ...plan, keys: [], guardians: [], cabinets: [], levers: [], plates: [] };
}

export interface Terms {
  /** The barriers that are open from the start. By default, the alarm's gates alone. */
  readonly open?: number;
  readonly keys?: readonly KeyPlace[];
  /** Barriers that stay shut, whatever is reached. */
  readonly withheld?: number;
  /** Cells that the hunter keeps off. */
  readonly shunned?: readonly Cell[];
  /** Whether to allow all that a stubborn hunter can do on a teleporter, such as to leave one that is shut in. */
  readonly isLenient?: boolean;
}

export interface Reach {
  readonly terrain: Terrain;
  /** For each cell where the hunter can stand, the one stood on before it; else 0. The start has its own. */
  readonly cameFrom: Int32Array;
  /** Those cells, nearest first, where what lies behind a barrier counts as found when it opens. */
  readonly order: Int32Array;
  /** From each teleporter to its twin. */
  readonly twins: ReadonlyMap<number, number>;
  /** The bit of the barrier on a cell, or 0. */
  readonly barrierAt: (cell: number) => number;
  /** By its bit, the cell from which each barrier was opened on the way, in that order. */
  readonly openedFrom: ReadonlyMap<number, number>;
  /** The barriers that were met and stayed shut. */
  readonly barred: number;
}

/** Tiles of the search's own, beyond those of `TILE`. Each of the `BARRIERS` has one, from `BARRIER` up. */
const TELEPORTER = 32;
const BARRIER = 33;
const GIVES_WAY = new Set([TILE.cracked, TILE.plainDoor, TELEPORTER]);

export function indexOf({ width }: { readonly width: number }, { x, y }: Cell): number {
  return y * width + x;
}

export function cellOf({ width }: { readonly width: number }, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

export const isReached = ({ terrain, cameFrom }: Reach, cell: Cell): boolean =>
  cameFrom[indexOf(terrain, cell)] > 0;

/** For each cell, the barriers that standing there opens. */
function findOpeners(
  plan: FloorPlan,
  tiles: Uint8Array,
  { keys = keysOf(plan), isLenient }: Terms,
): Uint16Array {
  const opens = new Uint16Array(tiles.length);
  for (const key of keys) opens[indexOf(plan, key)] |= bitOf('door', key.lock);
  for (const each of plan.levers.concat(plan.plates)) opens[indexOf(plan, each)] |= bitOf('gate', each.lock);
  for (const cabinet of plan.cabinets) {
    for (const step of stepsIn(plan)) {
      const cell = indexOf(plan, cabinet) + step;
      if (isLenient || tiles[cell] !== TELEPORTER) opens[cell] |= bitOf('door', cabinet.prize);
    }
  }
  return opens;
}

export function explore(plan: FloorPlan, start: Cell, terms: Terms = {}): Reach {
  const terrain = buildTerrain(plan);
  const tiles = terrain.tiles.slice();
  const steps = stepsIn(plan);
  const twins = new Map<number, number>();
  for (const ends of plan.teleporters) {
    const [one, other] = ends.map((cell) => indexOf(plan, cell));
    twins.set(one, other).set(other, one);
    tiles[one] = tiles[other] = TELEPORTER;
  }
  for (const door of plan.doors) tiles[indexOf(plan, door)] = BARRIER + rankOf('door', door.lock);
  for (const gate of plan.gates) tiles[indexOf(plan, gate)] = BARRIER + rankOf('gate', gate.lock);
  for (const cell of terms.shunned ?? []) tiles[indexOf(plan, cell)] = TILE.wall;
  const opens = findOpeners(plan, tiles, terms);
  const barrierAt = (cell: number): number => (tiles[cell] < BARRIER ? 0 : 1 << (tiles[cell] - BARRIER));

  const cameFrom = new Int32Array(tiles.length);
  const order = new Int32Array(tiles.length);
  const openedFrom = new Map<number, number>();
  /** For each barrier that is still shut, its cells met so far, each followed by the cell that it was met from. */
  const waiting = new Map<number, number[]>();
  let [open, end] = [terms.open ?? ALARM, 0];

  function arrive(cell: number, from: number): void {
    if (cameFrom[cell] > 0) return;
    cameFrom[cell] = from;
    order[end++] = cell;
  }

  function tryToEnter(target: number, from: number): void {
    const barrier = barrierAt(target);
    if (barrier & ~open) {
      if (!waiting.get(barrier)?.push(target, from)) waiting.set(barrier, [target, from]);
    } else if (barrier || GIVES_WAY.has(tiles[target]) || !BLOCKS.walking[tiles[target]]) {
      arrive(twins.get(target) ?? target, from);
      if (terms.isLenient) arrive(target, from);
    }
  }

  function openFrom(cell: number): void {
    for (let fresh = opens[cell] & ~open & ~(terms.withheld ?? 0); fresh > 0; fresh &= fresh - 1) {
      const barrier = fresh & -fresh;
      open |= barrier;
      openedFrom.set(barrier, cell);
      const met = waiting.get(barrier) ?? [];
      for (let at = 0; at < met.length; at += 2) arrive(met[at], met[at + 1]);
      waiting.delete(barrier);
    }
  }

  const first = indexOf(plan, start);
  arrive(first, first);
  if (terms.isLenient) arrive(twins.get(first) ?? first, first);
  for (let next = 0; next < end; next++) {
    const cell = order[next];
    if (opens[cell] > 0) openFrom(cell);
    for (let side = 0; side < 4; side++) {
      const target = cell + steps[side];
      if (tiles[target] > TILE.wall) tryToEnter(target, cell);
      else if (tiles[target] === TILE.floor && cameFrom[target] === 0) arrive(target, cell);
    }
  }
  const barred = [...waiting.keys()].reduce((all, barrier) => all | barrier, 0);
  return { terrain, cameFrom, order: order.subarray(0, end), twins, barrierAt, openedFrom, barred };
}
