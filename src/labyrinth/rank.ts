// The rank of a win, from how often the hunter was seen and how many guardians fell.
import { type Rank, RANKS } from '../platform/game.ts';
import type { Tally } from './rules/world.ts';

/** The two marks that a hunter leaves on a maze. A pulled pin is neither. */
type Marks = Pick<Tally, 'timesSeen' | 'kills'>;

/** The most of each that a rank allows. A shadow may fell a quarter of the garrison, and always one. */
function allowance(rank: Rank, guardians: number): Marks {
  return {
    ghost: { timesSeen: 0, kills: 0 },
    shadow: { timesSeen: 1, kills: Math.max(1, Math.floor(guardians / 4)) },
    hunter: { timesSeen: 2, kills: Infinity },
    storm: { timesSeen: Infinity, kills: Infinity },
  }[rank];
}

/** By how much a run went over what a rank allows. */
export function excessFor(rank: Rank, { timesSeen, kills }: Marks, guardians: number): Marks {
  const most = allowance(rank, guardians);
  return { timesSeen: Math.max(0, timesSeen - most.timesSeen), kills: Math.max(0, kills - most.kills) };
}

export function rankOf(marks: Marks, guardians: number): Rank {
  const isMet = (rank: Rank): boolean => {
    const { timesSeen, kills } = excessFor(rank, marks, guardians);
    return timesSeen + kills === 0;
  };
  return RANKS.find(isMet) ?? 'storm';
}
