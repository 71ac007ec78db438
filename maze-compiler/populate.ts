// Adds what a maze lacks: a hunter and a treasure as far apart as it allows, and guardians spread
// between them. Nothing is random, so the same maze is always filled in the same way.
import { findLargest } from './grid/flood.ts';
import { type Cell, LIMITS, type FloorPlan } from './maze.ts';
import { cellOf, explore, indexOf, withoutOpeners } from './reach.ts';
import { buildTerrain } from './terrain.ts';
import { PIECE_NAMES, thingsOf } from './things.ts';

const CELLS_PER_GUARDIAN = 200;
/** The share of the floor, nearest to the hunter, that is left free of guardians. */
const SAFE_SHARE = 0.25;

export function populate(plan: FloorPlan): FloorPlan {
  const taken = new Uint8Array(plan.width * plan.height);
  for (const name of PIECE_NAMES) for (const thing of thingsOf(plan, name)) taken[indexOf(plan, thing)] = 1;
  const isFree = (cell: number): boolean =>
    !taken[cell] && plan.rows[Math.floor(cell / plan.width)][cell % plan.width] === '.';
  const freeCellsFrom = (start: Cell, ground = plan): Int32Array =>
    explore(ground, start).order.filter(isFree);

  function take(cell: number | undefined): Cell | undefined {
    if (cell === undefined) return undefined;
    taken[cell] = 1;
    return cellOf(plan, cell);
  }

  /** Farthest from the treasure; or, with none, nearest to the top left of the largest stretch of floor. */
  function findStart(): number | undefined {
    // Seen from the treasure, doors stay shut: a hunter placed beyond one might not have its key.
    if (plan.treasure) return freeCellsFrom(plan.treasure, withoutOpeners(plan)).at(-1);
    const [room] = findLargest(plan, buildTerrain(plan).tiles);
    return room.find(isFree);
  }

  const hunter = plan.hunter ?? take(findStart());
  if (!hunter) return plan;
  if (plan.treasure && plan.guardians.length > 0) return { ...plan, hunter };
  const free = freeCellsFrom(hunter);
  const treasure = plan.treasure ?? take(free.at(-1));
  if (plan.guardians.length > 0) return { ...plan, hunter, treasure };

  const floor = plan.treasure ? free : free.subarray(0, -1);
  const posts = floor.subarray(Math.floor(floor.length * SAFE_SHARE));
  const count = Math.min(Math.ceil(floor.length / CELLS_PER_GUARDIAN), LIMITS.guardians);
  const garrison = Array.from({ length: count }, (_, rank) => ({
    ...cellOf(plan, posts[Math.floor(((rank + 0.7) / count) * posts.length)]),
    kind: 'sentinel' as const,
  }));
  return { ...plan, hunter, treasure, guardians: garrison };
}
