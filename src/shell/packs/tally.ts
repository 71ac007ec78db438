// How much of a pack the player has won, in words.
import { say } from '../../platform/language.ts';
import type { Pack } from '../../platform/pack/pack.ts';
import type { Save } from '../../platform/save/save.ts';
import { progressIdOf } from '../levels/progress.ts';
import { PACK_WORDS } from './words.ts';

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
