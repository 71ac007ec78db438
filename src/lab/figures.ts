// Sums games up, and says how far chance could have moved a rate.
import { median } from '../core/math.ts';
import { TICK_SECONDS } from '../core/time.ts';
import type { GameResult, Played } from './result.ts';

export const MOST_RUNS = 1_000_000;

export type Interval = readonly [low: number, high: number];

export interface Figures {
  /** Wins and losses are the hunter's. */
  readonly runs: number;
  readonly wins: number;
  readonly losses: number;
  readonly timeouts: number;
  readonly forfeits: number;
  /** Where the true rate of wins lies, from 0 to 1, with 95% confidence. */
  readonly interval: Interval;
  /** The median length of a game, whatever its outcome. */
  readonly medianSeconds: number;
  readonly guardianShots: number;
  readonly guardianHits: number;
  readonly ticks: number;
  readonly cabinetsPlayed: number;
  readonly cabinetsWon: number;
  readonly games: readonly GameResult[];
}

/** Standard deviations on each side that hold 95% of a normal law. */
const Z = 1.959964;

/** Wilson's score interval. Unlike the rate ± two errors, it is sound for few games, and at 0% and 100%. */
export function intervalOf(successes: number, runs: number): Interval {
  if (runs === 0) return [0, 1];
  const middle = (successes + Z ** 2 / 2) / (runs + Z ** 2);
  const half = (Z * Math.sqrt((successes * (runs - successes)) / runs + Z ** 2 / 4)) / (runs + Z ** 2);
  return [Number(Math.abs(middle - half).toFixed(4)), Number((middle + half).toFixed(4))];
}

export function figuresOf(played: readonly Played[]): Figures {
  const games = played.map(({ game }) => game);
  const count = (outcome: GameResult['outcome']): number =>
    games.filter((game) => game.outcome === outcome).length;
  const total = (name: keyof Played['counts']): number =>
    played.reduce((sum, { counts }) => sum + counts[name], 0);
  return {
    runs: games.length,
    wins: count('won'),
    losses: count('lost'),
    timeouts: count('timeout'),
    forfeits: count('forfeit'),
    interval: intervalOf(count('won'), games.length),
    medianSeconds: median(played.map(({ counts }) => counts.ticks * TICK_SECONDS)) || 0,
    guardianShots: total('guardianShots'),
    guardianHits: total('guardianHits'),
    ticks: total('ticks'),
    cabinetsPlayed: total('cabinetsPlayed'),
    cabinetsWon: total('cabinetsWon'),
    games,
  };
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const percents = ([low, high]: Interval): string => `${percent(low)} to ${percent(high)}`;
