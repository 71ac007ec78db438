// Makes a ghost from a replay, and says where it is at any moment.
import { clamp, distance, lerp, type Vector } from '../../core/math.ts';
import { WAYPOINT_TICKS, type Ghost, GHOST_LIMITS, type Waypoint } from '../../platform/ghost.ts';
import type { Replay } from '../replay/replay.ts';
import { isWalk, placeIn } from '../replay/routes.ts';
import { countUpTo } from '../replay/track.ts';
import { simplify } from './simplify.ts';

/** Only a run that was won in one go, with no new start from a shrine, has a time to race. */
export function ghostOf({ outcome, hunter, leftOut }: Replay): Ghost | undefined {
  const field = (name: string, row = hunter.rows - 1): number =>
    hunter.values[row * hunter.width + hunter.fields.indexOf(name) + 1];
  const ticks = field('ticks');
  if (outcome !== 'won' || leftOut.includes('ending') || field('resumes') > 0 || ticks > GHOST_LIMITS.ticks)
    return undefined;
  const route: Waypoint[] = [];
  const last = hunter.rowAt(ticks);
  let treasureAt = ticks;
  for (let row = 0; row <= last; row++) {
    const tick = hunter.tickAt(row);
    if (field('hasTreasure', row)) treasureAt = Math.min(treasureAt, tick);
    if (row === last || tick % WAYPOINT_TICKS === 0)
      route.push({ ...placeIn(hunter, row), tick: Math.ceil(tick / WAYPOINT_TICKS) * WAYPOINT_TICKS });
  }
  return { ticks, treasureAt, route: simplify(route, GHOST_LIMITS.waypoints) };
}

/** Before its start and after its end it stands still. Through a teleporter it leaps. */
export function placeAt({ route }: Ghost, tick: number): Vector {
  const passed = countUpTo(route.length, (index) => route[index].tick, tick);
  const [from, to] = [route[Math.max(0, passed - 1)], route[Math.min(passed, route.length - 1)]];
  const span = to.tick - from.tick;
  const share = span > 0 && isWalk(distance(from, to), span) ? clamp((tick - from.tick) / span, 0, 1) : 0;
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}
