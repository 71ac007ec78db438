// Keeps guardians out of each other. They step round one another where there is room, and where there
// is not they turn sideways and squeeze, so that two can pass in a corridor one cell wide.
import { clamp, cos, length, sin } from '../../../core/math.ts';
import { slide } from '../space/slide.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';
import { keepOff } from './traps.ts';

/** The radius of a guardian that squeezes. It comes no closer than this to a wall, or twice it to another. */
export const SQUEEZED = 0.23;
/** Cells within which another guardian is in the way. */
export const ELBOW_ROOM = 1.4;
/** The share of an overlap that a guardian who stands clears each second. Eased, it settles between two neighbours. */
const SHUFFLE = 5;

export function shove(world: World, guardian: Guardian, dx: number, dy: number): void {
  const { x, y } = guardian;
  slide(world.terrain, guardian, SQUEEZED, dx, dy);
  if (world.maze.spikes.length > 0) keepOff(world, guardian, SQUEEZED, { x, y });
  world.crowd.update(guardian);
}

/** Radians to add to a walk along `course` so as to pass the neighbours ahead. Head on, both keep right. */
export function swerve(guardian: Guardian, neighbours: readonly Guardian[], course: number): number {
  if (neighbours.length < 2) return 0;
  const cosine = cos(course);
  const sine = sin(course);
  let turn = 0;
  for (const other of neighbours) {
    if (other === guardian) continue;
    const ahead = (other.x - guardian.x) * cosine + (other.y - guardian.y) * sine;
    const toRight = (other.y - guardian.y) * cosine - (other.x - guardian.x) * sine;
    const inTheWay = 1 - Math.abs(toRight) / (guardian.shape.radius + other.shape.radius + 0.15);
    if (ahead > 0 && inTheWay > 0) turn += (toRight > 0.02 ? -2 : 2) * inTheWay * (1 - ahead / ELBOW_ROOM);
  }
  return clamp(turn, -1, 1);
}

/** Parts a guardian from its neighbours. One that stands also shuffles until it touches nobody. */
export function makeRoom(
  world: World,
  guardian: Guardian,
  neighbours: readonly Guardian[],
  standingSeconds: number,
): void {
  for (const other of neighbours) {
    const gap = length(other.x - guardian.x, other.y - guardian.y);
    const overlap = guardian.shape.radius + other.shape.radius - gap;
    if (other === guardian || overlap <= 0) continue;
    const awayX = gap > 0 ? (guardian.x - other.x) / gap : 1;
    const awayY = gap > 0 ? (guardian.y - other.y) / gap : 0;
    // One that is not awake cannot make way, so it is slipped past.
    const each = other.state === 'awake' ? Math.max(0, 2 * SQUEEZED - gap) / 2 : 0;
    const own = each + overlap * SHUFFLE * standingSeconds;
    if (own > 0) shove(world, guardian, awayX * own, awayY * own);
    if (each > 0) shove(world, other, -awayX * each, -awayY * each);
  }
}
