// The player's own runs as ghosts: the best one, which is kept and raced, and the link to the one just won.
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { writeJson } from '../../../maze-compiler/json/write.ts';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { fingerprintOf } from '../../labyrinth/ghost/fingerprint.ts';
import { type Course, type Race, readRace, writeRace } from '../../labyrinth/ghost/link.ts';
import type { Opponent } from '../../platform/ghost.ts';
import { CAMPAIGN_ID } from '../../platform/pack/pack.ts';
import type { BestRun } from '../../platform/save/best-runs.ts';
import type { LiveRun } from '../runs/live-runs.ts';
import { fits } from './open.ts';

/** A drawing goes as its text, unless it needs a legend from the command line: then, like JSON, it goes compiled. */
function courseOf({ level, source }: LiveRun, maze: Maze, fingerprint: string): Course {
  if (level.kind === 'palace') return { kind: 'palace' };
  if (level.kind === 'pack' && level.pack === CAMPAIGN_ID && level.id)
    return { kind: 'campaign', id: level.id };
  if (level.kind === 'daily' && level.date) return { kind: 'daily', date: level.date };
  if (level.kind === 'endless') return { kind: 'endless', depth: level.depth ?? 1, seed: level.seed ?? 0 };
  const drawn = source && compileMaze(source.text).maze;
  const isDrawn = drawn && fingerprintOf(drawn) === fingerprint;
  return { kind: 'own', text: isDrawn ? source.text : writeJson(maze) };
}

/** The run just won, if it has a ghost. */
export async function raceOf(live: LiveRun): Promise<Race | undefined> {
  const { seed, difficulty } = live;
  const [maze, ghost] = [live.maze?.maze, await live.session.ghost?.()];
  if (!maze || !ghost || difficulty === 'custom') return undefined;
  const fingerprint = fingerprintOf(maze);
  return { course: courseOf(live, maze, fingerprint), maze: fingerprint, seed, difficulty, ghost };
}

/** Nothing where the maze has changed since. */
export async function opponentIn(run: BestRun, maze: Maze): Promise<Opponent | undefined> {
  // Whatever the database holds, the maze must open.
  const race = await readRace(run.ghost).catch(() => undefined);
  return race && 'ghost' in race && fits(race, maze) ? { ghost: race.ghost, isOwn: true } : undefined;
}

/** The run just won, unless the one that is kept was as fast in the same maze. */
export async function improveOn(
  kept: BestRun | undefined,
  live: LiveRun,
  seconds: number,
): Promise<BestRun | undefined> {
  if (kept && kept.seconds <= seconds && live.maze && (await opponentIn(kept, live.maze.maze)))
    return undefined;
  const [race, replay] = await Promise.all([raceOf(live), live.session.replayFile?.()]);
  return race && { seconds, ghost: await writeRace(race), replay, savedAt: Date.now() };
}
