// Adds what a maze lacks: a hunter and a treasure as far apart as it allows, and guardians spread
// between them. Nothing is random, so the same maze is always filled in the same way.
import { cellsOf } from './grid/classify.ts';
import { flood } from './grid/flood.ts';
import { type Cell, LIMITS, type FloorPlan } from './maze.ts';
import { cellOf, explore, indexOf } from './reach.ts';
import { buildTerrain, TILE } from './terrain.ts';
import { PIECE_NAMES, thingsOf } from './things.ts';

const CELLS_PER_GUARDIAN = 200;
/** The share of the floor, nearest to the hunter, that is left free of guardians. */
const SAFE_SHARE = 0.25;

/** The free cell of the largest stretch of floor that is nearest to the top left. */
function startOfLargestRoom(plan: FloorPlan, isFree: (cell: number) => boolean): Cell | undefined {
  const terrain = buildTerrain(plan);
  const { tiles } = terrain;
  let largest: Int32Array = new Int32Array(0);
  for (const start of cellsOf(tiles, TILE.floor)) {
    tiles[start] = TILE.wall;
    const room = flood(
      terrain,
      [start],
      (cell) => tiles[cell] === TILE.floor && (tiles[cell] = TILE.wall) > 0,
    );
    if (room.length > largest.length) largest = room;
  }
  const cell = largest.find(isFree);
  return cell === undefined ? undefined : cellOf(plan, cell);
}

export function populate(plan: FloorPlan): FloorPlan {
  const taken = new Uint8Array(plan.width * plan.height);
  const take = (cell: Cell | undefined): Cell | undefined => {
    if (cell) taken[indexOf(plan, cell)] = 1;
    return cell;
  };
  for (const name of PIECE_NAMES) thingsOf(plan, name).forEach(take);
  const isFree = (cell: number): boolean =>
    !taken[cell] && plan.rows[Math.floor(cell / plan.width)][cell % plan.width] === '.';
  const freeCellsFrom = (start: Cell, ground = plan): Int32Array =>
    explore(ground, start).order.filter(isFree);
  const farthestFrom = (start: Cell, ground = plan): Cell | undefined => {
    const cell = freeCellsFrom(start, ground).at(-1);
    return cell === undefined ? undefined : cellOf(plan, cell);
  };

  // Seen from the treasure, doors stay shut: a hunter placed beyond one might not have its key.
  const keyless = { ...plan, keys: [], cabinets: [] };
  const hunter =
    plan.hunter ??
    take(plan.treasure ? farthestFrom(plan.treasure, keyless) : startOfLargestRoom(plan, isFree));
  if (!hunter) return plan;
  const treasure = plan.treasure ?? take(farthestFrom(hunter));
  if (plan.guardians.length > 0) return { ...plan, hunter, treasure };

  const floor = freeCellsFrom(hunter);
  const posts = floor.subarray(Math.floor(floor.length * SAFE_SHARE));
  const count = Math.min(Math.ceil(floor.length / CELLS_PER_GUARDIAN), LIMITS.guardians);
  const garrison = Array.from({ length: count }, (_, rank) => ({
    ...cellOf(plan, posts[Math.floor(((rank + 0.7) / count) * posts.length)]),
    kind: 'sentinel' as const,
  }));
  return { ...plan, hunter, treasure, guardians: garrison };
}
