// Lesson 1, solved: a breadth-first search over the cells that are quiet to walk on.
import type { HunterKit, HunterMind, Place } from 'dedale';

const nameOf = ({ x, y }: Place): string => `${Math.floor(x)},${Math.floor(y)}`;

/** For each quiet cell that leads to `goal`, the next cell on the way there. */
function signposts(kit: HunterKit, goal: Place): Map<string, Place> {
  const gravel = new Set(kit.maze.gravel.map(nameOf));
  const next = new Map([[nameOf(goal), goal]]);
  const queue = [goal];
  // The loop also reaches the cells that are pushed while it runs.
  for (const cell of queue) {
    for (const neighbour of kit.around(cell, 1)) {
      if (gravel.has(nameOf(neighbour)) || next.has(nameOf(neighbour))) continue;
      next.set(nameOf(neighbour), cell);
      queue.push(neighbour);
    }
  }
  return next;
}

export const hunter: HunterMind = (kit) => {
  let next: Map<string, Place> | undefined;
  return ({ self, goal }) => {
    next ??= signposts(kit, goal);
    return { goTo: next.get(nameOf(self)) ?? goal, pace: 'sneak' };
  };
};
