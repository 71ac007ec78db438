// What `dedale simulate` and `dedale grade` share: their common options, and reading mazes and agents.
import { availableParallelism } from 'node:os';
import { badOption, checkLegend, printDiagnostics, readInput } from '../../maze-compiler/cli/input.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  type Parameters,
  readAssignment,
} from '../../maze-compiler/parameters.ts';
import { readMaze } from '../../maze-compiler/read.ts';
import { LARGEST_SEED } from '../core/random.ts';
import { type AgentFile, readAgentFile } from '../lab/agent-file.ts';
import { MOST_RUNS } from '../lab/figures.ts';
import { BOT_NAMES, type BotName } from '../labyrinth/rules/bots/names.ts';
import { choice, wholeNumber } from './options.ts';

export const PLAY_OPTIONS = {
  runs: { type: 'string' },
  seed: { type: 'string' },
  jobs: { type: 'string' },
  bot: { type: 'string' },
  difficulty: { type: 'string' },
  set: { type: 'string', multiple: true },
  legend: { type: 'string', multiple: true },
} as const;

type Given = Partial<
  Record<'runs' | 'seed' | 'jobs' | 'bot' | 'difficulty', string> & Record<'set' | 'legend', string[]>
>;

export interface PlayOptions {
  readonly runs: number;
  readonly seed: number;
  readonly jobs: number;
  readonly bot: BotName;
  readonly difficulty: Difficulty;
  readonly overrides: Partial<Parameters>;
  readonly legend: readonly string[];
}

const MOST_JOBS = 256;

export function readPlayOptions(given: Given, usualRuns: number): PlayOptions {
  const { runs = `${usualRuns}`, seed = '1', bot = 'careful', difficulty = 'normal', set = [] } = given;
  const entries = set.map((assignment) => {
    const reading = readAssignment(assignment);
    if (!reading.ok) throw badOption('set', reading.fault);
    return [reading.name, reading.value];
  });
  return {
    runs: wholeNumber('runs', runs, 1, MOST_RUNS),
    seed: wholeNumber('seed', seed, 0, LARGEST_SEED),
    jobs: given.jobs === undefined ? availableParallelism() : wholeNumber('jobs', given.jobs, 1, MOST_JOBS),
    bot: choice('bot', bot, BOT_NAMES),
    difficulty: choice('difficulty', difficulty, DIFFICULTIES),
    overrides: Object.fromEntries(entries),
    legend: checkLegend(given.legend),
  };
}

/** Prints its diagnostics. `-` is standard input. */
export async function loadMaze(path: string, legend: readonly string[]): Promise<Maze | undefined> {
  const { maze, diagnostics, text } = readMaze(await readInput(path === '-' ? undefined : path), { legend });
  printDiagnostics(diagnostics, path === '-' ? '<stdin>' : path, text);
  return maze;
}

export async function loadAgent(path: string, name = path): Promise<AgentFile> {
  return readAgentFile(name, await readInput(path));
}
