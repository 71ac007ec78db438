// The symbols of the plan, and the things of a maze that get one.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { clamp, type Vector } from '../../../core/math.ts';
import { NEVER } from '../../rules/body.ts';
import { centreOf, indexOf } from '../../rules/space/grid.ts';
import type { Pickup } from '../../rules/things.ts';
import type { World } from '../../rules/world.ts';
import type { Explored } from './explored.ts';
import { INK, LOCK_INK } from './inks.ts';
import type { Sheet } from './sheet.ts';

export const SHAPES = {
  arrow: new Path2D('M1.2 0-.9 .9-.4 0-.9-.9z'),
  star: new Path2D('M0-1.2 .35-.35 1.2 0 .35.35 0 1.2-.35.35-1.2 0-.35-.35z'),
  cross: new Path2D('M-.3-.9h.6v.6h.6v.6h-.6v.6h-.6v-.6h-.6v-.6h.6z'),
  ring: new Path2D('M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0M-.45 0a.45.45 0 1 0 .9 0a.45.45 0 1 0-.9 0'),
  disc: new Path2D('M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0'),
  diamond: new Path2D('M0-.9.7 0 0 .9-.7 0z'),
  block: new Path2D('M-.7-.7h1.4v1.4h-1.4z'),
  cabinet: new Path2D('M-.7-.9h1.4v1.8h-1.4zM-.4-.6h.8v.7h-.8z'),
  key: new Path2D('M-1.1-.5h.9v.3h1.3v.8h-.4v-.4h-.9v.3h-.9z'),
  shield: new Path2D('M-.9-.9h1.8v.9q0 .8-.9 1.15q-.9-.35-.9-1.15z'),
};

interface Landmark {
  readonly shape: Path2D;
  readonly ink: string;
  readonly isGone?: () => boolean;
}

function landmarkOf(pickup: Pickup): Landmark {
  const isGone = (): boolean => pickup.taken;
  if (pickup.kind === 'key') return { shape: SHAPES.key, ink: LOCK_INK[pickup.lock], isGone };
  if (pickup.kind === 'medkit') return { shape: SHAPES.cross, ink: INK.medkit, isGone };
  return { shape: SHAPES.diamond, ink: pickup.kind === 'secret' ? INK.treasure : INK.hunter, isGone };
}

/** Doors, pickups, teleporters and cabinets, kept by cell so that only those in a frame are visited. */
export class Landmarks {
  private readonly world: World;
  private readonly byCell = new Map<number, Landmark>();

  constructor(world: World) {
    this.world = world;
    const add = (at: Cell, landmark: Landmark): unknown =>
      this.byCell.set(indexOf(world.terrain, at), landmark);
    for (const pickup of world.pickups) add(pickup, landmarkOf(pickup));
    for (const pad of world.maze.teleporters.flat()) add(pad, { shape: SHAPES.ring, ink: INK.teleporter });
    for (const cabinet of world.maze.cabinets) add(cabinet, { shape: SHAPES.cabinet, ink: INK.teleporter });
    for (const door of world.doors) {
      add(door, { shape: SHAPES.block, ink: LOCK_INK[door.lock], isGone: () => door.openedAt !== NEVER });
    }
  }

  /** Draws those that have been explored, or all of them where `explored` is left out. */
  draw(sheet: Sheet, explored?: Explored): void {
    const { width, height } = this.world.terrain;
    const right = Math.min(sheet.left + sheet.across, width);
    const bottom = Math.min(sheet.top + sheet.down, height);
    for (let y = Math.max(0, sheet.top | 0); y < bottom; y++) {
      for (let x = Math.max(0, sheet.left | 0); x < right; x++) {
        if (explored?.has(y * width + x) === false) continue;
        const landmark = this.byCell.get(y * width + x);
        if (landmark && !landmark.isGone?.())
          sheet.stamp(landmark.shape, x + 0.5, y + 0.5, landmark.ink, 0.85);
      }
    }
  }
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
