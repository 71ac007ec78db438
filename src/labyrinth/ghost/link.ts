// A ghost as the fragment of a link: `#ghost=1.` and then gzipped JSON, in URL-safe base 64. It names the maze,
// the seed and the difficulty too. A best run's ghost is stored in the same form. docs/ghosts.md describes it.
import * as v from 'valibot';
import { LIMITS } from '../../../maze-compiler/maze.ts';
import { DIFFICULTIES, type Difficulty } from '../../../maze-compiler/parameters.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { LONGEST_SAFE_LINK, packFragment, REFUSALS, unpackFragment } from '../../platform/fragment.ts';
import { WAYPOINT_TICKS, type Ghost, GHOST_LIMITS, type Waypoint } from '../../platform/ghost.ts';
import type { Phrase } from '../../platform/language.ts';
import { simplify } from './simplify.ts';

/** Its format rises only when an older link would be misread. */
const KIND = { name: 'ghost', format: 1 };
/** Places are stored in these parts of a cell. */
const SCALE = 8;

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const seed = v.pipe(v.number(), v.safeInteger());
/** Each value less the one before. */
const column = (least: number): v.GenericSchema<unknown[], number[]> =>
  v.pipe(
    v.custom<unknown[]>((data) => Array.isArray(data) && data.length <= GHOST_LIMITS.waypoints),
    v.array(whole(least, GHOST_LIMITS.ticks)),
  );

const COURSE = v.variant('kind', [
  v.object({ kind: v.literal('palace') }),
  v.object({ kind: v.literal('campaign'), id: v.string() }),
  v.object({ kind: v.literal('daily'), date: v.pipe(v.string(), v.isoDate()) }),
  v.object({ kind: v.literal('endless'), depth: whole(1, 100_000), seed }),
  v.object({ kind: v.literal('own'), text: v.string() }),
]);

const SCHEMA = v.object({
  course: COURSE,
  maze: v.string(),
  seed,
  difficulty: v.picklist(DIFFICULTIES),
  ticks: whole(1, GHOST_LIMITS.ticks),
  treasureAt: whole(0, GHOST_LIMITS.ticks),
  t: column(1),
  x: column(-LIMITS.side * SCALE),
  y: column(-LIMITS.side * SCALE),
});

/** Which maze: one of the game's by name, or a player's own in full. */
export type Course = v.InferOutput<typeof COURSE>;

/** A ghost, with all that it takes to run the same game. */
export interface Race {
  readonly course: Course;
  /** The maze's fingerprint. */
  readonly maze: string;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly ghost: Ghost;
}

/** With every waypoint. */
export function writeRace({ ghost: { route, ...result }, ...game }: Race): Promise<string> {
  const changes = (valueOf: (waypoint: Waypoint) => number): number[] =>
    route.map((each) => Math.round(valueOf(each))).map((value, at, all) => value - (all[at - 1] ?? 0));
  const t = changes(({ tick }) => tick / WAYPOINT_TICKS).slice(1);
  const [x, y] = [changes((each) => each.x * SCALE), changes((each) => each.y * SCALE)];
  return packFragment(KIND, JSON.stringify({ ...game, ...result, t, x, y }));
}

/**
 * The whole address. The route is thinned until that is short enough for a chat, but never to under a waypoint a
 * second: a long run makes a longer link. So does a player's own maze, which takes no room from the route.
 */
export async function writeRaceLink(page: string, race: Race): Promise<string> {
  const { course, ghost } = race;
  const fewest = Math.ceil(ghost.ticks / TICKS_PER_SECOND) + 1;
  const linkWith = async (named: Course, route: Ghost['route']): Promise<string> =>
    page + (await writeRace({ ...race, course: named, ghost: { ...ghost, route } }));
  let { route } = ghost;
  while (route.length > fewest) {
    const { length } = await linkWith(course.kind === 'own' ? { ...course, text: '' } : course, route);
    if (length <= LONGEST_SAFE_LINK) break;
    const most = Math.floor((0.97 * route.length * LONGEST_SAFE_LINK) / length);
    route = simplify(ghost.route, Math.max(fewest, most));
  }
  return linkWith(course, route);
}

function parse(json: string): Race | undefined {
  const { ticks, treasureAt, t, x, y, ...game } = v.parse(SCHEMA, JSON.parse(json));
  if (x.length !== y.length || x.length !== t.length + 1 || treasureAt > ticks) return undefined;
  let last: Waypoint = { tick: 0, x: 0, y: 0 };
  const route = x.map((_, at) => {
    const tick = last.tick + (t[at - 1] ?? 0) * WAYPOINT_TICKS;
    return (last = { tick, x: last.x + x[at] / SCALE, y: last.y + y[at] / SCALE });
  });
  const endsOnTime = last.tick === Math.ceil(ticks / WAYPOINT_TICKS) * WAYPOINT_TICKS;
  return endsOnTime ? { ...game, ghost: { ticks, treasureAt, route } } : undefined;
}

export async function readRace(fragment: string): Promise<Race | { readonly refusal: Phrase }> {
  const reading = await unpackFragment(KIND, fragment);
  if (!reading.ok) return reading;
  try {
    return parse(reading.text) ?? { refusal: REFUSALS.damaged };
  } catch {
    return { refusal: REFUSALS.damaged };
  }
}
