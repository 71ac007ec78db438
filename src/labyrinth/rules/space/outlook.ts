// The views from a place, so that someone who stands there can face down an open line and not at a wall.
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { cos, sin, TURN, type Vector } from '../../../core/math.ts';
import { indexOf } from './grid.ts';
import { castRay } from './sight.ts';

/** A view deeper than this many cells is no better. */
const DEPTH = 10;
const DIRECTIONS = Array.from({ length: 8 }, (_, eighth) => {
  const heading = (eighth * TURN) / 8;
  return { heading, dx: cos(heading) * DEPTH, dy: sin(heading) * DEPTH };
});

export interface Outlook {
  readonly heading: number;
  /** In cells, and the index of the cell where it ends. */
  readonly depth: number;
  readonly end: number;
}

/** `blocks` is as for `castRay`. */
export function outlooks(terrain: Terrain, { x, y }: Readonly<Vector>, blocks?: Uint8Array): Outlook[] {
  return DIRECTIONS.map(({ heading, dx, dy }) => {
    const share = Math.min(1, castRay(terrain, x, y, x + dx, y + dy, undefined, blocks)) * 0.99;
    return { heading, depth: share * DEPTH, end: indexOf(terrain, { x: x + dx * share, y: y + dy * share }) };
  });
}
