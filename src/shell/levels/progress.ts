// How far the player has got, and what follows each level.
import type { ArcadeGame } from '../../../maze-compiler/maze.ts';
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
      return `labyrinth/${progressIdOf(level.pack, level.id)}/${difficulty}`;
    case 'daily':
      return `labyrinth/daily-${level.date}/${difficulty}`;
    default:
      return undefined;
  }
}

/** The first maze that can be played and is not yet won. */
export function nextInPack(pack: Pack, save: Save): PackMaze | undefined {
  return pack.mazes.find(({ id, isBroken }) => !isBroken && !save.progress.get(progressIdOf(pack.id, id)));
}

export function firstModeToPlay(id: ArcadeGame, { modes, hasLevels }: Game, save: Save): Mode {
  const unfinished = modes.find((mode) => !save.records.get(`${id}/${mode.id}`));
  return (hasLevels && unfinished) || modes[0];
}

export function levelAfter(level: Level, { modes, hasLevels }: Game, pack?: Pack): Level | undefined {
  if (level.kind === 'endless' && !level.race)
    return { ...level, depth: (level.depth ?? 0) + 1, seed: undefined };
  const after = (ids: readonly { id: string }[], id?: string): string | undefined =>
    ids.find((_, index) => index > 0 && ids[index - 1].id === id)?.id;
  if (level.kind === 'pack') {
    const id = after(pack?.mazes.filter(({ isBroken }) => !isBroken) ?? [], level.id);
    return id === undefined ? undefined : { ...level, id, race: undefined };
  }
  if (level.kind !== 'arcade' || !hasLevels) return undefined;
  const mode = after(modes, level.mode);
  return mode === undefined ? undefined : { ...level, mode };
}
