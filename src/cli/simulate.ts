// `dedale simulate`: a bot plays a maze many times with no renderer, and the results are summed up.
import {
  AUDIENCE,
  CallError,
  checkLegend,
  EXIT,
  print,
  printDiagnostics,
  printError,
  readArguments,
  readInput,
} from '../../maze-compiler/cli/terminal.ts';
import { explain } from '../../maze-compiler/explain.ts';
import type { Fault } from '../../maze-compiler/faults.ts';
import { printable } from '../../maze-compiler/format-diagnostics.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import {
  DIFFICULTIES,
  findConflict,
  type Parameters,
  readAssignment,
} from '../../maze-compiler/parameters.ts';
import { readMaze } from '../../maze-compiler/read.ts';
import { formatClock, TICKS_PER_SECOND } from '../core/time.ts';
import { BOT_NAMES } from '../labyrinth/rules/bots/index.ts';
import {
  playRun,
  type RunResult,
  type RunOptions,
  summarise,
  type Summary,
} from '../labyrinth/rules/simulate.ts';
import { Cabinets } from './cabinets.ts';
import { choice, LARGEST_SEED, wholeNumber } from './options.ts';
import { ReplayFolder } from './replay-folder.ts';

const OPTIONS = {
  runs: { type: 'string', default: '100' },
  seed: { type: 'string', default: '1' },
  bot: { type: 'string', default: 'careful' },
  difficulty: { type: 'string', default: 'normal' },
  set: { type: 'string', multiple: true },
  legend: { type: 'string', multiple: true },
  json: { type: 'boolean' },
  record: { type: 'string' },
} as const;

/** What `--json` prints. */
interface Figures extends Summary, RunOptions {
  readonly cabinetsPlayed: number;
  readonly cabinetsWon: number;
  readonly ticksPerSecond: number;
}

const MOST_RUNS = 1_000_000;
const BAR_WIDTH = 30;

function badSetting(fault: Fault): CallError {
  const { message, help } = explain(fault, AUDIENCE);
  return new CallError(`--set: ${message}; ${help}`);
}

function readOverrides(assignments: readonly string[]): Partial<Parameters> {
  const entries = assignments.map((assignment) => {
    const reading = readAssignment(assignment);
    if (!reading.ok) throw badSetting(reading.fault);
    return [reading.name, reading.value];
  });
  return Object.fromEntries(entries);
}

function showProgress(done: number, total: number): void {
  const bar = '█'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  printError(`\r\u001B[K${done < total ? `${bar} ${done}/${total}` : ''}`);
}

/** Run `n`, from 0, has the seed `options.seed + n`. */
async function playAll(
  maze: Maze,
  count: number,
  options: RunOptions,
  cabinets: Cabinets,
  folder?: ReplayFolder,
): Promise<RunResult[]> {
  const runs: RunResult[] = [];
  for (let seed = options.seed; runs.length < count; seed++) {
    const game = { ...options, seed, playCabinet: cabinets.playerFor(seed) };
    runs.push(folder ? await folder.record(maze, game) : playRun(maze, game));
    if (process.stderr.isTTY) showProgress(runs.length, count);
  }
  return runs;
}

function tableOf(figures: Figures): string {
  const { runs, wins, losses, timeouts, medianSeconds, guardianShots, guardianHits } = figures;
  const { cabinetsPlayed, cabinetsWon, ticksPerSecond, bot, difficulty, seed } = figures;
  const percent = (part: number, whole: number): string =>
    whole > 0 ? `${Math.round((100 * part) / whole)}%` : '';
  const rows = [
    ['Runs', runs, `${bot} bot, ${difficulty}, from seed ${seed}`],
    ['Wins', wins, percent(wins, runs)],
    ['Losses', losses, percent(losses, runs)],
    ['Timeouts', timeouts, percent(timeouts, runs)],
    ['Median time', formatClock(medianSeconds), ''],
    ['Guardian shots', guardianShots, ''],
    ['Guardian hits', guardianHits, percent(guardianHits, guardianShots)],
    ...(cabinetsPlayed > 0 ? [['Cabinets won', cabinetsWon, `of ${cabinetsPlayed} played`] as const] : []),
    ['Ticks a second', ticksPerSecond, `${Math.round(ticksPerSecond / TICKS_PER_SECOND)}× real time`],
  ] as const;
  return rows
    .map(([name, value, note]) => `${name.padEnd(15)}${String(value).padStart(9)}  ${note}`.trimEnd())
    .join('\n');
}

export async function simulate(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, OPTIONS, 1);
  const path = positionals.at(0);
  if (path === undefined) throw new CallError('simulate needs a maze file; see --help');
  const count = wholeNumber('runs', values.runs, 1, MOST_RUNS);
  const options = {
    seed: wholeNumber('seed', values.seed, 0, LARGEST_SEED),
    bot: choice('bot', values.bot, BOT_NAMES),
    difficulty: choice('difficulty', values.difficulty, DIFFICULTIES),
    overrides: readOverrides(values.set ?? []),
  };
  const legend = checkLegend(values.legend);
  const { maze, diagnostics, text } = readMaze(await readInput(path === '-' ? undefined : path), { legend });
  printDiagnostics(diagnostics, path === '-' ? '<stdin>' : path, text);
  if (!maze) return EXIT.badMaze;
  const conflict = findConflict(maze.parameters, options.overrides);
  if (conflict) throw badSetting(conflict);

  const folder =
    values.record === undefined ? undefined : new ReplayFolder(values.record, options.seed, count);
  const cabinets = new Cabinets();
  const start = performance.now();
  const summary = summarise(await playAll(maze, count, options, cabinets, folder));
  const ticksPerSecond = Math.round((1000 * (summary.ticks + cabinets.ticks)) / (performance.now() - start));
  const figures: Figures = {
    ...summary,
    cabinetsPlayed: cabinets.played,
    cabinetsWon: cabinets.won,
    ticksPerSecond,
    ...options,
  };
  print(`${values.json ? JSON.stringify(figures, undefined, 2) : tableOf(figures)}\n`);
  if (folder) printError(`The replays are in ${printable(folder.path)}. Watch one with \`dedale FILE\`.\n`);
  return EXIT.done;
}
