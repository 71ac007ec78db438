// A cabinet's level, and the bot's run through it for a caller with no screen.
import text from '../../../../assets/levels/challenge.txt?raw';
import { type Attempt, playToEnd } from '../../../core/rules.ts';
import { createRunnerBot } from './bot/bot.ts';
import { readLevel } from './level.ts';
import { stepWorld } from './step.ts';
import { TIMED } from './tuning.ts';
import { createWorld, type World } from './world.ts';

export function createChallenge(): World {
  return createWorld(readLevel(text, 'challenge.txt'), TIMED);
}

/** The level has a time limit, so it always ends. Nothing in it is random, so it needs no seed. */
export function playChallenge(): Attempt {
  const world = createChallenge();
  return playToEnd(world, stepWorld, createRunnerBot(world));
}
