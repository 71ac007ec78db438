// The symbols of the plan, and the things of a maze that get one.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { PIECES } from '../../../../maze-compiler/pieces.ts';
import { markOf, type PieceName, piecesWith } from '../../../../maze-compiler/things.ts';
import { clamp, type Vector } from '../../../core/math.ts';
import { isShut } from '../../rules/barriers.ts';
import { centreOf, indexOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import type { Explored } from './explored.ts';
import { INK } from './inks.ts';
import type { MapCanvas } from './map-canvas.ts';

/** On the same 24 × 24 grid as the pieces' own glyphs. */
export const SHAPES = {
  arrow: 'M24 12 3 21l5-9-5-9z',
  cross: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z',
  disc: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0',
  tile: 'M3 3h18v18H3z',
  shield: 'M3 3h18v9q0 8-9 11.5Q3 20 3 12z',
};

export const LANDMARKS = ['door', 'cabinet', 'teleporter', ...piecesWith('isPickup')] as const;

/** Draws the landmarks that have been explored, or all where `explored` is left out. */
export function drawLandmarks(map: MapCanvas, world: World, explored?: Explored): void {
  const { things, terrain } = world;
  const centre = { x: map.left + map.across / 2, y: map.top + map.down / 2 };
  const reach = Math.ceil(Math.max(map.across, map.down) / 2);
  function draw(name: PieceName, at: Cell): void {
    if (!map.shows(at) || explored?.has(indexOf(terrain, at)) === false) return;
    map.stamp(PIECES[name].glyph, at.x + 0.5, at.y + 0.5, markOf(name, at).colour, 0.9);
  }
  const near = things.near(centre, reach);
  for (const name of LANDMARKS)
    for (const thing of near[name]) if (name !== 'door' || isShut(world, thing)) draw(name, thing);
}

/** Where the hunter must go next: to the treasure, or back to the start with it. */
export function goalOf({ hunter, maze }: World): Vector {
  return centreOf(hunter.hasTreasure && maze.goal === 'carry' ? maze.hunter : maze.treasure);
}

/** A star on the goal or, where that is out of the frame, at the edge that lies toward it. */
export function drawGoal(map: MapCanvas, goal: Readonly<Vector>): void {
  const x = map.left + map.across / 2;
  const y = map.top + map.down / 2;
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
