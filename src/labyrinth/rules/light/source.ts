// One source of light, and how much of it reaches a point. Guardians see by this and the view bakes
// it, so the light in the rules is the light on the screen.
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import type { Point } from '../events.ts';
import { isClear } from '../space/sight.ts';

export interface LightSource extends Readonly<Point> {
  /** A torch is on a wall or hangs from the ceiling. A shaft and the treasure cannot be shot out. */
  readonly kind: 'wall-torch' | 'hanging-torch' | 'shaft' | 'treasure';
  /** For a wall torch, the heading that leads straight out of its wall. */
  readonly facing: number;
  /** It lights nothing beyond this many cells. */
  readonly radius: number;
  /** The light at its centre, where 1 is full light. */
  readonly strength: number;
  lit: boolean;
}

/** No source reaches farther than this many cells. */
export const MAX_LIGHT_RADIUS = 7;

/** The light that `source` casts on a point of the plan: 0 when it is out, too far or in shadow. */
export function lightFrom(
  terrain: Terrain,
  source: Omit<LightSource, 'kind' | 'facing' | 'z'>,
  x: number,
  y: number,
): number {
  const nearness = 1 - ((x - source.x) ** 2 + (y - source.y) ** 2) / source.radius ** 2;
  if (!source.lit || nearness <= 0 || !isClear(terrain, source.x, source.y, x, y)) return 0;
  return source.strength * nearness * nearness * nearness;
}
