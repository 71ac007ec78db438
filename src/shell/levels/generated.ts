// The generated mazes: one a day that is the same for everyone, and an endless descent.
import type { MazeRequest } from '../../labyrinth/generator/generate.ts';

const DAILY_SIZE = { width: 60, height: 36 };
/** The first endless maze, and what each depth adds to it. */
const ENDLESS = { width: 36, height: 22, guardians: 2, perDepth: { width: 7, height: 4, guardians: 2 } };
/** Mazes stop growing at this depth. */
const LARGEST_DEPTH = 40;

/** The day turns at midnight UTC, wherever the player is. */
export const today = (): string => new Date().toISOString().slice(0, 10);

export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

export function dailyMaze(date: string): MazeRequest {
  return { ...DAILY_SIZE, seed: Number(date.replaceAll('-', '')) };
}

export function endlessMaze(depth: number, seed: number): MazeRequest {
  const grown = (measure: keyof typeof ENDLESS.perDepth): number =>
    ENDLESS[measure] + ENDLESS.perDepth[measure] * (Math.min(depth, LARGEST_DEPTH) - 1);
  return { width: grown('width'), height: grown('height'), guardians: grown('guardians'), seed };
}
