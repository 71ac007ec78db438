// Lets the bot play a cabinet's challenge, for a caller with no screen.
import { type Attempt, playToEnd } from '../../../core/rules.ts';
import { bot } from './bot.ts';
import { createState, step } from './step.ts';
import { TUNINGS } from './tuning.ts';

/** The challenge has a time limit, so it always ends. */
export function playChallenge(seed: number): Attempt {
  return playToEnd(createState(TUNINGS.challenge, seed), step, bot);
}
