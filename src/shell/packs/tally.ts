// How much of a pack the player has won, and in what manner.
import { type Rank, RANKS } from '../../platform/game.ts';
import { say } from '../../platform/language.ts';
import type { Pack } from '../../platform/pack/pack.ts';
import type { Save } from '../../platform/save/save.ts';
import { progressIdOf } from '../levels/progress.ts';
import { PACK_WORDS } from './words.ts';

export function bestRankIn(pack: string, id: string, save: Save): Rank | undefined {
  return RANKS.find((rank) => save.progress.get(progressIdOf(pack, id))?.includes(rank));
}

/** The best rank in each maze that has one. */
export function ranksIn(pack: Pack, save: Save): Rank[] {
  return pack.mazes.flatMap(({ id }) => bestRankIn(pack.id, id, save) ?? []);
}

/** The highest that more than half of them reach. */
export function overallRank(ranks: readonly Rank[]): Rank | undefined {
  return ranks.toSorted((a, b) => RANKS.indexOf(a) - RANKS.indexOf(b)).at(Math.floor(ranks.length / 2));
}

export function tallyOf(pack: Pack, save: Save): string {
  const mazes = pack.mazes.filter(({ isBroken }) => !isBroken);
  const earned = mazes.map(({ id }) => save.progress.get(progressIdOf(pack.id, id)));
  const medals = mazes.flatMap((maze, at) => maze.medals.map((medal) => earned[at]?.includes(medal)));
  const share = (all: readonly unknown[]): Record<string, number> => ({
    count: all.filter(Boolean).length,
    all: all.length,
  });
  const won = say(PACK_WORDS.won, share(earned));
  return medals.length > 0 ? `${won} · ${say(PACK_WORDS.medals, share(medals))}` : won;
}
