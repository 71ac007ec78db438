// The garrison shares out its patrols as it does its posts. All that can be seen from a place counts as visited once
// someone stops there or sets out for it. So a room takes one look, and a nook draws somebody in the end.
import { BLOCKS } from '../../../../maze-compiler/terrain.ts';
import type { Place } from '../agents/mind.ts';
import { indexOf, SIDES } from '../space/grid.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';
import { isUnderOrders } from './standing-orders.ts';

/** How many columns and rows away that goes. */
const VIEW = 10;

/** The step along a line to each cell at that distance. Together the lines cross every cell within it. */
const LINES = SIDES.flatMap(({ x, y }) =>
  Array.from({ length: 2 * VIEW }, (_, along) => {
    const aside = along / VIEW - 1;
    return { dx: x - y * aside, dy: y + x * aside };
  }),
);

export function logVisit(world: World, guardian: Guardian, place: Place): void {
  const { garrison, terrain, tick } = world;
  if (guardian.alertness !== 'calm' || guardian.role !== 'hunt' || isUnderOrders(world, guardian)) return;
  if (place === guardian && guardian.visited === indexOf(terrain, place)) return;
  guardian.visited = place === guardian ? indexOf(terrain, place) : -1;
  const { tiles, width } = terrain;
  const [blocks, x, y] = [BLOCKS.walking, (place.x | 0) + 0.5, (place.y | 0) + 0.5];
  for (const { dx, dy } of LINES) {
    for (let steps = 0; steps <= VIEW; steps++) {
      const cell = ((y + dy * steps) | 0) * width + ((x + dx * steps) | 0);
      if (blocks[tiles[cell]] !== 0) break;
      garrison.visitedAt[cell] = tick;
    }
  }
}
