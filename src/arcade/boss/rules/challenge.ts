// Lets the bot play a cabinet's duel, for a caller with no screen.
import { playOut } from '../../../core/rules.ts';
import { createDuelBot } from './bot.ts';
import { createDuel } from './duel.ts';
import { stepDuel } from './step.ts';
import { SHORT_DUEL } from './tuning.ts';

/** The short duel has a time limit, so it always ends. */
export function playChallenge(seed: number): { won: boolean; ticks: number } {
  const duel = createDuel(seed, SHORT_DUEL);
  const ticks = playOut(duel, stepDuel, createDuelBot(), Infinity);
  return { won: duel.outcome === 'won', ticks };
}
