// What the insight view shows of a guardian's intentions.
import type { Vector } from '../../../core/math.ts';
import { placeAt } from '../space/grid.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

/** The points that a guardian is about to walk through, toward its goal. None while it stands. */
export function routeOf(world: World, guardian: Guardian): Vector[] {
  if (guardian.health === 0 || !guardian.gait.isWalking) return [];
  const cells = guardian.gait.route.remaining();
  const places = cells.map((cell) => placeAt({ x: 0, y: 0 }, world.terrain, cell));
  return guardian.gait.route.isCut ? places : [...places, guardian.goal];
}
