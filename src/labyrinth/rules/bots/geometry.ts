// The little geometry that the tactics share.
import { angleBetween, cos, distance, headingTo, sin } from '../../../core/math.ts';
import type { HunterKit, HunterSenses } from '../agents/hunter-mind.ts';
import type { Place } from '../agents/mind.ts';

export function stepFrom({ x, y }: Place, heading: number, cells: number): Place {
  return { x: x + cells * cos(heading), y: y + cells * sin(heading) };
}

/** Radians by which a place is off a heading, from 0 (dead ahead) to π (dead behind). */
export function offHeading(from: Place, heading: number, place: Place): number {
  return Math.abs(angleBetween(heading, headingTo(from, place)));
}

/** Whether the goal wins the maze, and is within so many cells' walk. */
export function isNearlyWon(kit: HunterKit, { self, goal }: HunterSenses, cells: number): boolean {
  const isLast = goal.kind === (kit.maze.goal === 'take' ? 'treasure' : 'exit');
  return isLast && distance(self, goal) < cells && kit.path(self, goal, cells) !== undefined;
}
