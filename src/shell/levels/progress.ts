// How far the player has got, and what follows each level.
import type { ArcadeGame } from '../../../maze-compiler/maze.ts';
import { CHALLENGE, type Game, type Mode } from '../../platform/game.ts';
import type { Save } from '../../platform/save/save.ts';
import { ENDLESS } from '../../platform/save/schema.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Level } from '../flow/level.ts';
import { CAMPAIGN } from './campaign.ts';

/** The name under which a level keeps its results, if it does. */
export function recordIdOf(level: Level, difficulty: Settings['difficulty']): string | undefined {
  switch (level.kind) {
    case 'arcade':
      return level.mode === CHALLENGE ? undefined : `${level.game}/${level.mode}`;
    case 'palace':
      return `labyrinth/first/${difficulty}`;
    case 'campaign':
      return `labyrinth/${level.id}/${difficulty}`;
    case 'daily':
      return `labyrinth/daily-${level.date}/${difficulty}`;
    case 'endless':
      // A race is no part of the player's own descent.
      return level.race ? undefined : ENDLESS;
    default:
      return undefined;
  }
}

/** The place in the campaign of the first maze not yet finished, or -1 once all are. */
export function nextInCampaign(save: Save): number {
  return CAMPAIGN.findIndex(({ id }) => !save.progress.get(id));
}

/** The depth below the deepest that has been won. */
export function furthestDepth(save: Save): number {
  return (save.records.get(ENDLESS)?.values[0] ?? 0) + 1;
}

export function currentDepth(save: Save): number {
  return save.bookmarks.get(ENDLESS) ?? furthestDepth(save);
}

export function firstModeToPlay(id: ArcadeGame, { modes, hasLevels }: Game, save: Save): Mode {
  const unfinished = modes.find((mode) => !save.records.get(`${id}/${mode.id}`));
  return (hasLevels && unfinished) || modes[0];
}

export function levelAfter(level: Level, { modes, hasLevels }: Game): Level | undefined {
  if (level.kind === 'endless' && !level.race) return { kind: 'endless', depth: (level.depth ?? 0) + 1 };
  const after = (ids: readonly { id: string }[], id?: string): string | undefined =>
    ids.find((_, index) => index > 0 && ids[index - 1].id === id)?.id;
  if (level.kind === 'campaign') {
    const id = after(CAMPAIGN, level.id);
    return id === undefined ? undefined : { kind: 'campaign', id };
  }
  if (level.kind !== 'arcade' || !hasLevels) return undefined;
  const mode = after(modes, level.mode);
  return mode === undefined ? undefined : { ...level, mode };
}
