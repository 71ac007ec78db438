// Lets a bot play a maze with no renderer, for `dedale simulate`, the workshop's playtest and tests.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { TILE } from '../../../maze-compiler/terrain.ts';
import { median } from '../../core/math.ts';
import { playOut } from '../../core/rules.ts';
import { TICK_SECONDS, ticksIn } from '../../core/time.ts';
import { type BotName, createBot, type PlayCabinet } from './bots/index.ts';
import { createWorld, type WorldOptions } from './create-world.ts';
import { step } from './step.ts';
import type { Tally, World } from './world.ts';

export interface RunOptions extends WorldOptions {
  readonly bot: BotName;
  /** When left out, every cabinet is won. */
  readonly playCabinet?: PlayCabinet;
}

export interface Run {
  readonly outcome: 'won' | 'lost' | 'timeout';
  readonly seconds: number;
  readonly ticks: number;
  /** Where the hunter stood at the end. */
  readonly x: number;
  readonly y: number;
  readonly tally: Tally;
}

export interface Summary {
  readonly runs: number;
  readonly wins: number;
  readonly losses: number;
  readonly timeouts: number;
  /** The median length of a run, whatever its outcome. */
  readonly medianSeconds: number;
  readonly guardianShots: number;
  readonly guardianHits: number;
  readonly ticks: number;
}

export function playRun(maze: Maze, options: RunOptions): Run {
  const world = createWorld(maze, options);
  const bot = createBot(options.bot, world, options.seed, options.playCabinet ?? (() => true));
  playOut(world, step, bot, ticksIn(timeLimit(world)));
  const { outcome, hunter, tally } = world;
  return {
    outcome: outcome === 'playing' ? 'timeout' : outcome,
    seconds: tally.ticks * TICK_SECONDS,
    ticks: tally.ticks,
    x: hunter.x,
    y: hunter.y,
    tally,
  };
}

/** Ten minutes, and the time to walk over every cell of floor once, and again for each lock and for the way out. */
function timeLimit({ terrain, maze, parameters }: World): number {
  let floor = 0;
  for (const tile of terrain.tiles) if (tile === TILE.floor) floor++;
  const trips = (maze.goal === 'carry' ? 2 : 1) + new Set(maze.doors.map((door) => door.lock)).size;
  return 600 + (trips * floor) / parameters['hunter.walkSpeed'];
}

export function summarise(runs: readonly Run[]): Summary {
  const total = (of: (run: Run) => number): number => runs.reduce((sum, run) => sum + of(run), 0);
  return {
    runs: runs.length,
    wins: total((run) => Number(run.outcome === 'won')),
    losses: total((run) => Number(run.outcome === 'lost')),
    timeouts: total((run) => Number(run.outcome === 'timeout')),
    medianSeconds: runs.length > 0 ? median(runs.map((run) => run.seconds)) : 0,
    guardianShots: total((run) => run.tally.guardianShots),
    guardianHits: total((run) => run.tally.guardianHits),
    ticks: total((run) => run.ticks),
  };
}
