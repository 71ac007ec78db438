// A smoke pot bursts at the hunter's feet. Nobody sees into its cloud, out of it or through it.
import { length, nearestOnLine, type Vector } from '../../../core/math.ts';
import { removeWhere } from '../../../core/lists.ts';
import { ticksIn } from '../../../core/time.ts';
import { isClear } from '../space/sight.ts';
import type { World } from '../world.ts';

/** Seconds before a second pot can follow, so that a held key wastes none. */
const RELOAD = 1;

/** It fills `smoke.radius` round its centre, as far as the walls let it. */
export interface Cloud extends Readonly<Vector> {
  readonly burstAt: number;
  readonly clearsAt: number;
}

export function throwSmoke(world: World): void {
  const { hunter, clouds, parameters, tick } = world;
  if (hunter.smokePots === 0 || clouds.some(({ burstAt }) => tick < burstAt + ticksIn(RELOAD))) return;
  hunter.smokePots--;
  const cloud = {
    x: hunter.x,
    y: hunter.y,
    burstAt: tick,
    clearsAt: tick + ticksIn(parameters['smoke.time']),
  };
  clouds.push(cloud);
  world.events.push({ type: 'smoke-burst', cloud });
}

export function clearSmoke({ clouds, tick }: World): void {
  if (clouds.length > 0) removeWhere(clouds, ({ clearsAt }) => tick >= clearsAt);
}

/** Whether smoke lies anywhere on the line between two places. */
export function isVeiled(
  { clouds, parameters, terrain }: World,
  a: Readonly<Vector>,
  b: Readonly<Vector>,
): boolean {
  for (const cloud of clouds) {
    const { x, y } = nearestOnLine(cloud, a, b);
    const isInside = length(x - cloud.x, y - cloud.y) < parameters['smoke.radius'];
    if (isInside && isClear(terrain, cloud.x, cloud.y, x, y)) return true;
  }
  return false;
}
