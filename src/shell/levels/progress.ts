// How far the player has got, and what follows each level.
import { CHALLENGE, type Game, type Mode } from '../../platform/game.ts';
import { CAMPAIGN_ID, type Pack, type PackMaze } from '../../platform/pack/pack.ts';
import type { Save } from '../../platform/save/save.ts';
import type { Settings } from '../../platform/settings.ts';
import { agentsOn } from '../flow/agents.ts';
import type { Level } from '../flow/level.ts';

/** The name under which a pack's maze keeps its medals. */
export const progressIdOf = (pack: string, id = ''): string => (pack === CAMPAIGN_ID ? id : `${pack}/${id}`);

/** The name under which a day's maze is noted as won. No pack's maze has a colon in its own. */
export const dayIdOf = (date: string): string => `daily:${date}`;

/** The name under which a level keeps its results, if it does. */
export function recordIdOf(level: Level, difficulty: Settings['difficulty']): string | undefined {
  if (agentsOn(level).length > 0) return undefined;
  switch (level.kind) {
    case 'arcade':
      return level.mode === CHALLENGE ? undefined : `${level.game}/${level.mode}`;
    case 'palace':
      return `labyrinth/first/${difficulty}`;
    case 'pack':
      return `labyrinth/${level.pack}/${level.id}/${difficulty}`;
    case 'daily':
      return `labyrinth/daily-${level.date}/${difficulty}`;
    default:
      return undefined;
  }
}

/** The name under which release 0.1.0 kept its times for a maze of the campaign, which has since been redrawn. */
export function earlierRecordIdOf(level: Level, difficulty: Settings['difficulty']): string | undefined {
  const isCampaign = level.kind === 'pack' && level.pack === CAMPAIGN_ID;
  return isCampaign ? `labyrinth/${level.id}/${difficulty}` : undefined;
}

/** The first maze that can be played and is not yet won. */
export function nextInPack(pack: Pack, save: Save): PackMaze | undefined {
  return pack.mazes.find(({ id, isBroken }) => !isBroken && !save.progress.get(progressIdOf(pack.id, id)));
}

export function firstModeToPlay(id: string, { modes, hasLevels }: Game, save: Save): Mode {
  const unfinished = modes.find((mode) => !save.records.get(`${id}/${mode.id}`));
  return (hasLevels && unfinished) || modes[0];
}

/** In the descent and in the arcade. */
export function levelAfter(level: Level, { modes, hasLevels }: Game): Level | undefined {
  if (level.kind === 'endless' && !level.raceLink)
    return { ...level, depth: (level.depth ?? 0) + 1, seed: undefined };
  if (level.kind !== 'arcade' || !hasLevels) return undefined;
  const mode = modes.find((_, index) => index > 0 && modes[index - 1].id === level.mode)?.id;
  return mode === undefined ? undefined : { ...level, mode };
}

/**
 * Where a win in a pack leads. The ending waits until all its mazes are won: it follows the win that completes the
 * pack, and from then on the last maze. Until then, the last leads back to the first that is still to be won.
 */
export function afterWinIn(
  pack: Pack,
  level: Extract<Level, { kind: 'pack' }>,
  save: Save,
  isFirstWin: boolean,
): Level | 'ending' | undefined {
  const mazes = pack.mazes.filter(({ isBroken }) => !isBroken);
  const following = mazes.at(mazes.findIndex(({ id }) => id === level.id) + 1);
  const unwon = nextInPack(pack, save);
  if (!unwon && (isFirstWin || !following)) return 'ending';
  const id = (following ?? unwon)?.id;
  // An agent's win is not saved, so the maze just won may be the one that is left.
  return id === level.id ? undefined : { ...level, id, raceLink: undefined };
}
