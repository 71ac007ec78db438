// Lets the bot play a cabinet's challenge, for a caller with no screen.
import { playOut } from '../../../core/rules.ts';
import { bot } from './bot.ts';
import { createState, step } from './step.ts';
import { TUNINGS } from './tuning.ts';

/** The challenge has a time limit, so it always ends. */
export function playChallenge(seed: number): { won: boolean; ticks: number } {
  const state = createState(TUNINGS.challenge, seed);
  const ticks = playOut(state, step, bot, Infinity);
  return { won: state.outcome === 'won', ticks };
}
