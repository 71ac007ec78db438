// Opens a ghost's link: the maze that it names or carries, with its seed and its difficulty.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { readMaze } from '../../../maze-compiler/read.ts';
import { fingerprintOf } from '../../labyrinth/ghost/fingerprint.ts';
import { type Race, readRace } from '../../labyrinth/ghost/link.ts';
import { REFUSALS } from '../../platform/fragment.ts';
import type { Failure } from '../flow/flow.ts';
import type { Level } from '../flow/level.ts';
import { openMaze } from '../levels/open-maze.ts';
import type { PreparedMaze } from '../levels/prepare.ts';
import { CAMPAIGN } from '../packs/campaign.ts';

type Prepare = (level: Level) => Promise<PreparedMaze | Failure>;

/** Whether this is still the maze that the ghost ran. One that came in the link is, by its nature. */
export function fits({ course, ghost, maze: fingerprint }: Race, maze: Maze): boolean {
  const isInside = ghost.route.every(({ x, y }) => x >= 0 && y >= 0 && x < maze.width && y < maze.height);
  return isInside && (course.kind === 'own' || fingerprint === fingerprintOf(maze));
}

function openOwn(text: string, fragment: string): PreparedMaze | Failure {
  const opened = openMaze({ name: 'link', text }, readMaze(new TextEncoder().encode(text)));
  return 'cause' in opened
    ? opened
    : { level: { kind: 'link', fragment, name: opened.maze.maze.name }, ...opened };
}

export async function openRace(fragment: string, prepare: Prepare): Promise<PreparedMaze | Failure> {
  const race = await readRace(fragment);
  if ('refusal' in race) return { cause: 'refused', reason: race.refusal };
  const { course, seed, difficulty, ghost } = race;
  if (course.kind === 'campaign' && !CAMPAIGN.mazes.some(({ id }) => id === course.id))
    return { cause: 'refused', reason: REFUSALS.newer };
  const prepared =
    course.kind === 'own'
      ? openOwn(course.text, fragment)
      : await prepare(
          course.kind === 'campaign' ? { kind: 'pack', pack: CAMPAIGN.id, id: course.id } : course,
        );
  if ('cause' in prepared) return prepared;
  const isSame = prepared.maze && fits(race, prepared.maze.maze);
  return {
    ...prepared,
    level: { ...prepared.level, raceLink: fragment },
    seed,
    difficulty,
    opponent: isSame ? { ghost, isOwn: false } : undefined,
  };
}
