// The bot's sense of direction: a guess, in tiles, of how much of the level is left. It follows the
// open tiles to the exit, and first sends a crate to each plate and painted mark on the way.
import type { Vector } from '../../../../core/math.ts';
import { type Entity, LAYER, type With } from '../components.ts';
import { isSolid, type Level, terrainAt } from '../level.ts';
import { TILE } from '../tuning.ts';
import type { World } from '../world.ts';

interface Errand {
  readonly crate: With<'body'>;
  readonly spot: Entity;
}

/** Moving a crate by a tile counts for this many tiles of the hero's own way. */
const PUSH_WORTH = 3;
/** An errand that is done counts for this many more, so that it is never undone. */
const ERRAND_WORTH = 6;

/** The guess reads `world` as it stands each time that it is called. */
export function createGuide(world: World, goal: Readonly<Vector>): () => number {
  const { level, hero } = world;
  const steps = stepsTo(level, goal);
  const stepsAt = (column: number, y: number): number => steps[Math.floor(y / TILE) * level.columns + column];
  /** Blends toward the better neighbour, so that each pixel of progress counts. */
  const wayFrom = ({ x, y }: Readonly<Vector>): number => {
    const column = Math.floor(x / TILE);
    const here = stepsAt(column, y);
    const offset = x / TILE - column - 0.5;
    if (stepsAt(column + 1, y) < here) return here - offset;
    return stepsAt(column - 1, y) < here ? here + offset : here;
  };
  const errands = findErrands(world);

  return () => {
    let left = 0;
    let from: Readonly<Vector> = hero.shape;
    for (const { crate, spot } of errands) {
      const dx = spot.home.x - crate.shape.x;
      const done = spot.plate ? spot.plate.pressed : Math.abs(dx) < TILE / 3;
      if (done) continue;
      const behind = crate.shape.x - Math.sign(dx) * (crate.shape.halfWidth + hero.shape.halfWidth);
      const walk = Math.abs(behind - from.x) + Math.abs(crate.shape.y - from.y);
      left += (walk + PUSH_WORTH * Math.abs(dx)) / TILE + ERRAND_WORTH;
      from = spot.home;
    }
    return left + wayFrom(from);
  };
}

/** Each spot gets the nearest free crate that will do. */
function findErrands({ entities, bodies, tuning }: World): Errand[] {
  const errands: Errand[] = [];
  for (const spot of entities.filter(({ kind }) => kind === 'plate' || kind === 'mark')) {
    const [crate] = bodies
      .filter(
        ({ shape, body }) => shape.layer === LAYER.crate && (!spot.plate || body.mass >= tuning.plateMass),
      )
      .filter((each) => errands.every((errand) => errand.crate !== each))
      .toSorted((a, b) => Math.abs(a.home.x - spot.home.x) - Math.abs(b.home.x - spot.home.x));
    if (crate) errands.push({ crate, spot });
  }
  return errands;
}

/** For each tile, the steps to `goal` through open tiles. */
function stepsTo(level: Level, goal: Readonly<Vector>): Float64Array {
  const steps = new Float64Array(level.terrain.length).fill(Infinity);
  const queue = [Math.floor(goal.y / TILE) * level.columns + Math.floor(goal.x / TILE)];
  steps[queue[0]] = 0;
  for (const tile of queue) {
    const column = tile % level.columns;
    const row = Math.floor(tile / level.columns);
    for (const [dx, dy] of NEIGHBOURS) {
      const next = tile + dy * level.columns + dx;
      if (isSolid(terrainAt(level, column + dx, row + dy)) || steps[next] < Infinity) continue;
      steps[next] = steps[tile] + 1;
      queue.push(next);
    }
  }
  return steps;
}

const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
