// Which way one Lean button leans: to the side from which the hunter would see farther.
import { BLOCKS } from '../../maze-compiler/terrain.ts';
import { castRay } from './rules/space/sight.ts';
import type { World } from './rules/world.ts';

/** Cells ahead that are compared. */
const RANGE = 8;
/** Radians from the heading. The edge of a wall is seldom dead ahead. */
const GLANCES = [-0.3, 0, 0.3];

/** -1 for left and 1 for right. */
export function openSide({ terrain, hunter, parameters }: World, heading: number): number {
  const { feet, shape } = hunter;
  const reach = parameters['lean.reach'] + shape.radius;
  const viewFrom = (side: number): number => {
    const [dx, dy] = [-Math.sin(heading) * side, Math.cos(heading) * side];
    const [farX, farY] = [feet.x + dx * reach, feet.y + dy * reach];
    const room = Math.min(1, castRay(terrain, feet.x, feet.y, farX, farY, undefined, BLOCKS.walking));
    const aside = Math.max(0, room * reach - shape.radius);
    const [x, y] = [feet.x + dx * aside, feet.y + dy * aside];
    let view = aside;
    for (const glance of GLANCES) {
      const angle = heading + glance;
      view += Math.min(1, castRay(terrain, x, y, x + Math.cos(angle) * RANGE, y + Math.sin(angle) * RANGE));
    }
    return view;
  };
  return viewFrom(-1) > viewFrom(1) ? -1 : 1;
}
