// Chooses which way someone who stands still should face: down an open line, not at a wall.
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { TURN, type Vector } from '../../../core/math.ts';
import { castRay } from './sight.ts';

const DIRECTIONS = 8;
/** A view deeper than this many cells is no better. */
const DEPTH = 10;

/** The heading with the deepest view, once each is weighed by `favour`, given the cell where it ends. */
export function bestOutlook(
  terrain: Terrain,
  from: Readonly<Vector>,
  favour: (cell: number) => number,
): number {
  let best = 0;
  let bestScore = -Infinity;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const heading = (direction * TURN) / DIRECTIONS;
    const dx = Math.cos(heading) * DEPTH;
    const dy = Math.sin(heading) * DEPTH;
    const share = Math.min(1, castRay(terrain, from.x, from.y, from.x + dx, from.y + dy)) * 0.99;
    const score = share * favour(((from.y + dy * share) | 0) * terrain.width + ((from.x + dx * share) | 0));
    if (score > bestScore) {
      bestScore = score;
      best = heading;
    }
  }
  return best;
}
