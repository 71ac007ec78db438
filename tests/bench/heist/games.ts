// Plays many games with any hunter's mind, and counts what came of them.
import { readFileSync } from 'node:fs';
import type { Maze } from '../../../maze-compiler/maze.ts';
import type { HunterMind } from '../../../src/labyrinth/rules/agents/hunter-mind.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { createWorld, type WorldOptions } from '../../../src/labyrinth/rules/create-world.ts';
import { playWhileProgressing } from '../../../src/labyrinth/rules/simulate.ts';
import type { World } from '../../../src/labyrinth/rules/world.ts';
import { compile } from '../../labyrinth/rules/mazes.ts';

export type Result = Pick<World, 'outcome' | 'tally'>;

export const readMaze = (path: string | URL) => compile(readFileSync(path, 'utf8'));

export const range = (count: number, first = 1) => Array.from({ length: count }, (_, index) => first + index);

/** So many games in all, shared evenly among the mazes, with the seeds from 1 up. Every cabinet is won. */
export function play(
  mind: HunterMind,
  mazes: Maze[],
  games: number,
  options: Partial<WorldOptions> = {},
): Result[] {
  return range(games).map((seed) => {
    const world = createWorld(mazes[seed % mazes.length], { ...options, seed });
    playWhileProgressing(
      world,
      createBot(mind, world, seed, () => true),
    );
    return { outcome: world.outcome, tally: world.tally };
  });
}

export const winsOf = (results: Result[]) => results.filter(({ outcome }) => outcome === 'won');

/** In percent. */
export const winRate = (results: Result[]) => (100 * winsOf(results).length) / results.length;

export const percent = (value: number) => `${Math.round(value)}%`;
