// The map's own symbols: the hunter, the goal, signs and hazards.
import { exitsOf } from '../../../../maze-compiler/maze.ts';
import { PIECES } from '../../../../maze-compiler/pieces.ts';
import { highest } from '../../../core/lists.ts';
import { clamp, distance, type Vector } from '../../../core/math.ts';
import { centreOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import { INK } from './inks.ts';
import type { MapCanvas } from './map-canvas.ts';

/** On the same 24 × 24 grid as the pieces' own glyphs. */
export const SHAPES = {
  arrow: 'M24 12 3 21l5-9-5-9z',
  alert: 'M8 1h8l-2 14h-4zM9 18h6v5H9z',
  line: 'M0 10h24v4H0z',
  cross: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z',
  disc: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0',
  tile: 'M3 3h18v18H3z',
  shield: 'M3 3h18v9q0 8-9 11.5Q3 20 3 12z',
};

/** A lock's sign, at the shoulder of its thing. */
export function drawSign(map: MapCanvas, { x, y }: Readonly<Vector>, sign: string, ink: string): void {
  map.stamp(sign, x + 1.2 * map.symbolSize, y - map.symbolSize, ink, 0.5);
}

/** Smoke, fire, and the place of whatever has put the garrison on its guard. */
export function drawHazards(map: MapCanvas, { clouds, firePots, garrison, parameters }: World): void {
  const { state, cause } = garrison.wariness;
  map.pen.globalAlpha = 0.45;
  for (const cloud of clouds)
    map.disc(cloud, PIECES.smoke.colour, parameters['smoke.radius'] / map.symbolSize);
  for (const pot of firePots) map.disc(pot, INK.fight, pot.radius / map.symbolSize);
  map.pen.globalAlpha = 1;
  if (cause && state !== 'at-ease') map.stamp(SHAPES.alert, cause.x, cause.y, INK.heard, 1.2);
}

/** Where the hunter must go next: to the treasure, or with it to the nearest way out. */
export function goalOf({ hunter, maze }: World): Vector {
  const goals = hunter.hasTreasure && maze.goal === 'carry' ? exitsOf(maze) : [maze.treasure];
  return centreOf(highest(goals, (goal) => -distance(hunter, goal))[0]);
}

/** A star on the goal or, where that is out of the frame, at the edge that lies toward it. */
export function drawGoal(map: MapCanvas, goal: Readonly<Vector>): void {
  const { x, y } = map.centre;
  const margin = 1.8 * map.symbolSize;
  const beyond = Math.max(
    Math.abs(goal.x - x) / (map.across / 2 - margin),
    Math.abs(goal.y - y) / (map.down / 2 - margin),
  );
  const share = clamp(1 / beyond, 0, 1);
  map.stamp(PIECES.treasure.glyph, x + (goal.x - x) * share, y + (goal.y - y) * share, INK.treasure, 1.5);
}

export function drawHunter(map: MapCanvas, { hunter }: World): void {
  map.stamp(SHAPES.arrow, hunter.x, hunter.y, INK.hunter, 1.3, hunter.heading);
}
