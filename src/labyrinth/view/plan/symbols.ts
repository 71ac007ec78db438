// The symbols of the plan, and the things of a maze that get one.
import type { Cell, Lock } from '../../../../maze-compiler/maze.ts';
import { clamp, type Vector } from '../../../core/math.ts';
import { isShut } from '../../rules/barriers.ts';
import { centreOf, indexOf } from '../../rules/space/grid.ts';
import type { World } from '../../rules/world.ts';
import type { Explored } from './explored.ts';
import { INK, LOCK_INK } from './inks.ts';
import type { Sheet } from './sheet.ts';

/** SVG paths that span about -1 to 1. */
export const OUTLINES = {
  arrow: 'M1.2 0-.9 .9-.4 0-.9-.9z',
  star: 'M0-1.2 .35-.35 1.2 0 .35.35 0 1.2-.35.35-1.2 0-.35-.35z',
  cross: 'M-.3-.9h.6v.6h.6v.6h-.6v.6h-.6v-.6h-.6v-.6h.6z',
  ring: 'M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0M-.45 0a.45.45 0 1 0 .9 0a.45.45 0 1 0-.9 0',
  disc: 'M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0',
  diamond: 'M0-.9.7 0 0 .9-.7 0z',
  tile: 'M-.9-.9h1.8v1.8h-1.8z',
  arch: 'M-.8 1v-1.2a.8.8 0 0 1 1.6 0v1.2z',
  cabinet: 'M-.7-.9h1.4v1.8h-1.4zM-.4-.6h.8v.7h-.8z',
  key: 'M-1.1-.5h.9v.3h1.3v.8h-.4v-.4h-.9v.3h-.9z',
  shield: 'M-.9-.9h1.8v.9q0 .8-.9 1.15q-.9-.35-.9-1.15z',
};

export const SHAPES = Object.fromEntries(
  Object.entries(OUTLINES).map(([name, outline]) => [name, new Path2D(outline)]),
) as Record<keyof typeof OUTLINES, Path2D>;

/** How a kind of thing shows on the plan. */
export interface Sign {
  readonly shape: keyof typeof OUTLINES;
  readonly ink: string;
}

/** Keys and doors take the ink of their lock. */
export const SIGNS = {
  hunter: { shape: 'arrow', ink: INK.hunter },
  goal: { shape: 'star', ink: INK.treasure },
  key: { shape: 'key', ink: INK.hunter },
  door: { shape: 'arch', ink: INK.hunter },
  medkit: { shape: 'cross', ink: INK.medkit },
  weapon: { shape: 'diamond', ink: INK.hunter },
  secret: { shape: 'diamond', ink: INK.treasure },
  teleporter: { shape: 'ring', ink: INK.teleporter },
  cabinet: { shape: 'cabinet', ink: INK.teleporter },
} as const satisfies Record<string, Sign>;

/** Draws the pickups, teleporters, cabinets and shut doors that have been explored, or all where `explored` is left out. */
export function drawLandmarks(sheet: Sheet, world: World, explored?: Explored): void {
  const { things, terrain } = world;
  const centre = { x: sheet.left + sheet.across / 2, y: sheet.top + sheet.down / 2 };
  const reach = Math.ceil(Math.max(sheet.across, sheet.down) / 2);
  function draw(at: Cell, { shape, ink }: Sign, lock?: Lock): void {
    if (!sheet.shows(at) || explored?.has(indexOf(terrain, at)) === false) return;
    sheet.stamp(
      SHAPES[shape],
      Math.floor(at.x) + 0.5,
      Math.floor(at.y) + 0.5,
      lock ? LOCK_INK[lock] : ink,
      0.85,
    );
  }
  for (const pickup of things.pickupsNear(centre, reach))
    draw(pickup, SIGNS[pickup.kind], pickup.kind === 'key' ? pickup.lock : undefined);
  for (const pad of things.pads.near(centre, reach)) draw(pad, SIGNS.teleporter);
  for (const cabinet of things.cabinets.near(centre, reach)) draw(cabinet, SIGNS.cabinet);
  for (const door of things.doors.near(centre, reach))
    if (isShut(world, door)) draw(door, SIGNS.door, door.lock);
}

/** Where the hunter must go next: to the treasure, or back to the start with it. */
export function goalOf({ hunter, maze }: World): Vector {
  return centreOf(hunter.hasTreasure && maze.goal === 'carry' ? maze.hunter : maze.treasure);
}

/** A star on the goal or, where that is out of the frame, at the edge that lies toward it. */
export function drawGoal(sheet: Sheet, goal: Readonly<Vector>): void {
  const x = sheet.left + sheet.across / 2;
  const y = sheet.top + sheet.down / 2;
  const margin = 1.8 * sheet.symbolSize;
  const beyond = Math.max(
    Math.abs(goal.x - x) / (sheet.across / 2 - margin),
    Math.abs(goal.y - y) / (sheet.down / 2 - margin),
  );
  const share = clamp(1 / beyond, 0, 1);
  sheet.stamp(SHAPES.star, x + (goal.x - x) * share, y + (goal.y - y) * share, INK.treasure, 1.5);
}

export function drawHunter(sheet: Sheet, { hunter }: World): void {
  sheet.stamp(SHAPES.arrow, hunter.x, hunter.y, INK.hunter, 1.3, hunter.heading);
}
