// `dedale generate`: prints a new heist as text.
import { randomInt } from 'node:crypto';
import { CallError, EXIT, print, readArguments } from '../../maze-compiler/cli/terminal.ts';
import { LIMITS } from '../../maze-compiler/maze.ts';
import { LARGEST_SEED } from '../core/random.ts';
import { DEEPEST, generateMaze } from '../labyrinth/generator/generate.ts';
import { wholeNumber } from './options.ts';

const OPTIONS = {
  size: { type: 'string' },
  depth: { type: 'string' },
  guardians: { type: 'string' },
  seed: { type: 'string' },
} as const;

/** A seed picked for the user is short, as the maze's name shows it and they may want to type it. */
const PICKED_SEEDS = 100_000;

function readSize(text: string): { width: number; height: number } {
  const size = /^(\d+)[x×](\d+)$/i.exec(text);
  if (!size) throw new CallError(`--size must be a width and a height, such as 60x36, not '${text}'`);
  return { width: Number(size[1]), height: Number(size[2]) };
}

export function generate(args: string[]): number {
  const { values } = readArguments(args, OPTIONS, 0);
  const size = values.size === undefined ? {} : readSize(values.size);
  const depth = values.depth === undefined ? undefined : wholeNumber('depth', values.depth, 1, DEEPEST);
  const seed =
    values.seed === undefined ? randomInt(PICKED_SEEDS) : wholeNumber('seed', values.seed, 0, LARGEST_SEED);
  const guardians =
    values.guardians === undefined
      ? undefined
      : wholeNumber('guardians', values.guardians, 0, LIMITS.guardians);
  try {
    print(generateMaze({ ...size, depth, guardians, seed }));
  } catch (error) {
    throw error instanceof RangeError ? new CallError(error.message) : error;
  }
  return EXIT.done;
}
