// Shares out what wants seeing to, so that one guardian goes and the others carry on.
import { distance } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import type { Chore } from '../agents/guardian-mind.ts';
import { indexOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import type { Disturbance } from './disturbances.ts';
import type { Guardian } from './guardian.ts';

/** The longest walk that is worth a chore, in cells, and the seconds after which one is given up. */
const LONGEST_WALK = 32;
const LONGEST_TIME = 45;
/** Cells from a door's centre within which a guardian is in its way. */
const DOORWAY = 1.2;

export interface Assignment {
  readonly chore: Chore;
  /** The tick at which it lapses. */
  readonly until: number;
  readonly disturbance: Disturbance | undefined;
}

/** Gives a guardian a chore, if it is within a walk of `limit`, and says whether it has. */
export function assign(
  world: World,
  guardian: Guardian,
  chore: Chore,
  limit = LONGEST_WALK,
  disturbance?: Disturbance,
): boolean {
  if (world.paths.to(chore).walkFrom(indexOf(world.terrain, guardian), limit) === Infinity) return false;
  guardian.chore = { chore, until: world.tick + ticksIn(LONGEST_TIME), disturbance };
  if (disturbance) disturbance.mender = guardian;
  return true;
}

/** A stopped comrade comes before any other repair, and is the only one for which a search is left off. */
export function offerRepair(world: World, guardian: Guardian, disturbance: Disturbance): void {
  const { evidence: cause, x, y, mender } = disturbance;
  if (cause === 'fallen-comrade' || !guardian.traits.hasHands) return;
  if (mender?.chore?.disturbance === disturbance || !hasTimeFor(guardian, cause)) return;
  if (cause === 'open-door' && distance(guardian, disturbance) < DOORWAY) return;
  const inHand = guardian.chore;
  if (!inHand || (cause === 'stopped-comrade' && inHand.disturbance && inHand.chore.cause !== cause))
    assign(world, guardian, { cause, x, y }, LONGEST_WALK, disturbance);
}

/** Drops a chore that is done, has lapsed or has been overtaken, and returns any that is left. */
export function choreOf({ tick }: World, guardian: Guardian): Chore | undefined {
  if (!guardian.chore) return undefined;
  const { chore, until, disturbance } = guardian.chore;
  if (tick >= until || disturbance?.isGone || !hasTimeFor(guardian, chore.cause)) guardian.chore = undefined;
  return guardian.chore?.chore;
}

function hasTimeFor({ alertness, seesHunter }: Guardian, cause: Chore['cause']): boolean {
  if (cause === 'gong') return alertness !== 'calm';
  if (cause === 'jar') return alertness !== 'calm' && !seesHunter;
  return cause === 'stopped-comrade' ? alertness !== 'fighting' : alertness === 'calm';
}
