// The generated mazes: one a day that is the same for everyone, and an endless descent.
import type { MazeRequest } from '../../labyrinth/generator/generate.ts';
import { twistOf } from '../../labyrinth/generator/twists.ts';

/** The day turns at midnight UTC, wherever the player is. */
export const today = (): string => new Date().toISOString().slice(0, 10);

export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

export function dailyMaze(date: string): MazeRequest {
  return { seed: Number(date.replaceAll('-', '')), twist: twistOf(date) };
}

export function endlessMaze(depth: number, seed: number): MazeRequest {
  return { seed, depth };
}
