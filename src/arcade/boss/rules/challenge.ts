// Lets the bot play a cabinet's duel, for a caller with no screen.
import { type Attempt, playToEnd } from '../../../core/rules.ts';
import { createDuelBot } from './bot.ts';
import { createDuel } from './duel.ts';
import { stepDuel } from './step.ts';
import { SHORT_DUEL } from './tuning.ts';

/** The short duel has a time limit, so it always ends. */
export function playChallenge(seed: number): Attempt {
  return playToEnd(createDuel(seed, SHORT_DUEL), stepDuel, createDuelBot());
}
