// How a run comes by its world: at the maze's entrance, where a descent was left, or where an author asks.
import type { Maze } from '../../maze-compiler/maze.ts';
import type { PlayableMaze, Setup } from '../platform/game.ts';
import { chosenDifficulty } from '../platform/settings.ts';
import { Recording } from './replay/recording.ts';
import type { GuardianMind } from './rules/agents/guardian-mind.ts';
import { createWorld } from './rules/create-world.ts';
import type { World } from './rules/world.ts';
import type { Stakes } from './stakes.ts';
import { Explored } from './view/map/explored.ts';

/** A world that is ready for the player's first tick, and what has been kept of the way there. */
interface Beginning {
  readonly world: World;
  readonly recording: Recording;
  readonly explored: Explored;
}

function takeUpDescent(stakes: Stakes, maze: Maze, seed: number): Beginning {
  const world = stakes.enter(maze);
  const recording = new Recording(world, { seed });
  const explored = new Explored(world);
  const hasCaughtUp = stakes.catchUp(world, () => {
    recording.follow();
    explored.lookAround();
  });
  return hasCaughtUp ? { world, recording, explored } : takeUpDescent(stakes, maze, seed);
}

export async function beginRun(setup: Setup, seed: number, guardianMind?: GuardianMind): Promise<Beginning> {
  const { maze, start } = setup.maze as PlayableMaze;
  const { stakes, difficulty, demo, agents } = setup;
  if (stakes) return takeUpDescent(stakes, maze, seed);
  const world = createWorld(maze, { seed, ...chosenDifficulty(difficulty), guardianMind });
  const recording = start
    ? (await import('./start.ts')).begin(world, start, seed)
    : new Recording(world, { seed, bot: demo ? (agents?.hunter?.name ?? 'careful') : undefined });
  return { world, recording, explored: new Explored(world) };
}
