// Lesson 1: find the way. This hunter takes the shortest way, which is over the gravel.
import type { HunterKit, HunterMind, Place } from 'dedale';

/** A name for the cell that holds a place, such as "3,2", to use in a Set or a Map. */
const nameOf = ({ x, y }: Place): string => `${Math.floor(x)},${Math.floor(y)}`;

/** For each quiet cell that leads to `goal`, the next cell on the way there. */
function signposts(kit: HunterKit, goal: Place): Map<string, Place> {
  const gravel = new Set(kit.maze.gravel.map(nameOf));
  const next = new Map([[nameOf(goal), goal]]);
  // TODO: spread out from the goal, one neighbour at a time, and never onto gravel.
  kit.note(`${next.size} signposts, ${gravel.size} cells of gravel`);
  return next;
}

export const hunter: HunterMind = (kit) => {
  let next: Map<string, Place> | undefined;
  return ({ self, goal }) => {
    next ??= signposts(kit, goal);
    return { goTo: next.get(nameOf(self)) ?? goal, pace: 'sneak' };
  };
};
