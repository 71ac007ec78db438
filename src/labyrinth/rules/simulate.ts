// Lets a bot play a maze with no renderer, for the lab, the workshop's playtest and tests.
import type { Maze } from '../../../maze-compiler/maze.ts';
import type { Bot } from '../../core/rules.ts';
import { TICK_SECONDS, ticksIn } from '../../core/time.ts';
import { createBot } from './agents/hunter/create-bot.ts';
import type { PlayCabinet } from './agents/hunter/pilot.ts';
import { type BotName, BOTS } from './bots/index.ts';
import type { Command } from './command.ts';
import { createWorld, type WorldOptions } from './create-world.ts';
import { Progress } from './progress.ts';
import { step } from './step.ts';
import type { Tally, World } from './world.ts';

/** Ticks without progress after which a run times out. */
export const PATIENCE = ticksIn(600);

export interface RunOptions extends WorldOptions {
  readonly bot: BotName;
  /** When left out, every cabinet is won. */
  readonly playCabinet?: PlayCabinet;
  /** Is given the world before play, and returns what to call after each tick. */
  readonly watch?: (world: World) => () => void;
}

export interface RunResult {
  readonly outcome: 'won' | 'lost' | 'timeout';
  readonly seconds: number;
  readonly ticks: number;
  /** Where the hunter stood at the end. */
  readonly x: number;
  readonly y: number;
  readonly tally: Tally;
}

export function playRun(maze: Maze, options: RunOptions): RunResult {
  const world = createWorld(maze, options);
  const bot = createBot(BOTS[options.bot], world, options.seed, options.playCabinet ?? (() => true));
  playWhileProgressing(world, bot, options.watch?.(world));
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

/** Lets a bot play until the game ends, or until it has gone too long without progress. */
export function playWhileProgressing(world: World, bot: Bot<World, Command>, afterTick?: () => void): void {
  const progress = new Progress(world);
  while (world.outcome === 'playing' && progress.ticksWithout < PATIENCE) {
    step(world, bot(world));
    progress.follow(world);
    afterTick?.();
  }
}
