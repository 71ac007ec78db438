// Chooses which way someone who stands still should face: down an open line, not at a wall.
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { cos, sin, TURN, type Vector } from '../../../core/math.ts';
import { castRay } from './sight.ts';

const DIRECTIONS = 8;
/** A view deeper than this many cells is no better. */
const DEPTH = 10;

export interface Outlook {
  heading: number;
  score: number;
}

/** The view that `rate` scores highest, given its depth in cells and the index of the cell where it ends. */
export function bestOutlook(
  terrain: Terrain,
  from: Readonly<Vector>,
  rate: (depth: number, end: number) => number,
): Outlook {
  const best = { heading: 0, score: -Infinity };
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const heading = (direction * TURN) / DIRECTIONS;
    const dx = cos(heading) * DEPTH;
    const dy = sin(heading) * DEPTH;
    const share = Math.min(1, castRay(terrain, from.x, from.y, from.x + dx, from.y + dy)) * 0.99;
    const score = rate(
      share * DEPTH,
      ((from.y + dy * share) | 0) * terrain.width + ((from.x + dx * share) | 0),
    );
    if (score > best.score) {
      best.score = score;
      best.heading = heading;
    }
  }
  return best;
}
