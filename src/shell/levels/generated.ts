// The generated mazes: one a day that is the same for everyone, and those of a descent.
import { generateMaze, type MazeRequest } from '../../labyrinth/generator/generate.ts';
import { twistOf } from '../../labyrinth/generator/twists.ts';
import type { Failure } from '../flow/flow.ts';
import type { OpenedMaze } from '../flow/level.ts';
import { openMaze } from './open-maze.ts';

export function dailyMaze(date: string): MazeRequest {
  return { seed: Number(date.replaceAll('-', '')), twist: twistOf(date) };
}

export function openGenerated(request: MazeRequest): OpenedMaze | Failure {
  return openMaze({ name: `${request.seed}.txt`, text: generateMaze(request) });
}
