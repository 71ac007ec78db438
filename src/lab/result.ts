// How one game went.
import { TICK_SECONDS } from '../core/time.ts';
import type { World } from '../labyrinth/rules/world.ts';
import type { Cabinets } from './cabinets.ts';
import type { Forfeit } from './forfeit.ts';

export interface GameResult {
  readonly seed: number;
  /** `won` and `lost` are the hunter's. A `forfeit` is either side's. */
  readonly outcome: 'won' | 'lost' | 'timeout' | 'forfeit';
  readonly seconds: number;
  /** Guardians that the hunter felled, and how often one spotted the hunter while none was fighting. */
  readonly kills: number;
  readonly timesSeen: number;
  /** For a forfeit: the file, the line and the cause. */
  readonly error?: string;
}

export interface Played {
  readonly game: GameResult;
  /** The name of the file that forfeited. */
  readonly forfeiter?: string;
  readonly counts: Readonly<
    Record<
      'ticks' | 'guardianShots' | 'guardianHits' | 'cabinetsPlayed' | 'cabinetsWon' | 'cabinetTicks',
      number
    >
  >;
  readonly replay?: Uint8Array;
  readonly notes?: readonly string[];
  /** For advice: a mind made notes, wanted or not, and the hunter never took a step. */
  readonly hasNotes?: boolean;
  readonly hasStoodStill?: boolean;
}

/** With no `world`, it never began. One that has not ended has timed out. */
export function resultOf(seed: number, world?: World, cabinets?: Cabinets): Played {
  const { ticks = 0, kills = 0, timesSeen = 0, guardianShots = 0, guardianHits = 0 } = world?.tally ?? {};
  const { played: cabinetsPlayed = 0, won: cabinetsWon = 0, ticks: cabinetTicks = 0 } = cabinets ?? {};
  const outcome = !world || world.outcome === 'playing' ? 'timeout' : world.outcome;
  return {
    game: { seed, outcome, seconds: Number((ticks * TICK_SECONDS).toFixed(2)), kills, timesSeen },
    counts: { ticks, guardianShots, guardianHits, cabinetsPlayed, cabinetsWon, cabinetTicks },
  };
}

export function forfeited({ game, counts }: Played, { message, offence }: Forfeit): Played {
  return { game: { ...game, outcome: 'forfeit', error: message }, counts, forfeiter: offence.file };
}
