// The hunter hides in a jar and peeps out. Its tile stops sight and shots from outside, so nothing else need know.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import type { Guardian } from '../guardians/guardian.ts';
import type { Deed } from '../hunter/deed.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';

export interface Hiding {
  readonly jar: Cell;
  /** Where the hunter climbed in from, and comes out again: a jar is no way through. */
  readonly from: Vector;
  /** The guardians who saw it. */
  readonly witnesses: readonly Guardian[];
}

/** Seconds to climb in, and to do so under attack: too long to duck each shot that way. */
const CLIMB = { free: 0.5, harried: 1.5 } as const;

const watchers = ({ crowd, hunter }: World): Guardian[] =>
  crowd
    .near(hunter.x, hunter.y, 40, [])
    .filter(({ seesHunter, alertness }) => seesHunter && alertness !== 'calm');

export const hide: Deed<Cell> = {
  reach: 1.6,
  seconds: (world) =>
    watchers(world).some(({ alertness }) => alertness === 'fighting') ? CLIMB.harried : CLIMB.free,
  targets: (_world, near) => near.jar,
  placeOf: centreOf,
  perform(world, jar) {
    const { hunter } = world;
    hunter.hiding = { jar, from: { x: hunter.feet.x, y: hunter.feet.y }, witnesses: watchers(world) };
    hunter.standAt(centreOf(jar));
    world.events.push({ type: 'hid', ...hunter.hiding });
  },
};

/** `by` is the guardian who has turned the hunter out, if one has. */
export function leaveJar(world: World, by?: Guardian): void {
  const { hunter } = world;
  if (!hunter.hiding) return;
  world.events.push({ type: 'came-out', jar: hunter.hiding.jar, by });
  hunter.standAt(hunter.hiding.from);
  hunter.hiding = hunter.task = undefined;
}

export const emerge: Deed<Cell> = {
  reach: 1,
  seconds: () => 0.3,
  targets: ({ hunter }) => (hunter.hiding ? [hunter.hiding.jar] : []),
  placeOf: centreOf,
  perform: (world) => leaveJar(world),
};
