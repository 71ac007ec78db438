// Where a guardian on the move is likely to go next.
import { DEGREE } from '../../../../core/math.ts';
import type { HunterKit, HunterSenses } from '../../agents/hunter-mind.ts';
import type { Place } from '../../agents/mind.ts';
import type { Floor } from './floor.ts';
import { offHeading } from './geometry.ts';
import type { Foe } from './memory.ts';

/** With no cells, it goes straight on. */
export interface Course {
  readonly cells: readonly Place[];
  readonly isRun: boolean;
}

/** One that is walking out of sight is taken to be coming, within so long a walk, unless it faces this far away. */
const COMING = { walk: 14, unless: 100 * DEGREE } as const;
/** The cells of a beat that are worth following: more for a hound, which finds a trail long after. */
const BEAT = { usual: 12, hound: 28 } as const;

export const isWalking = (foe: Foe): boolean => foe.sensedAt - foe.movedAt < 0.7;

export function courseOf(kit: HunterKit, floor: Floor, senses: HunterSenses, foe: Foe): Course {
  if (foe.summons) return { cells: foe.summons, isRun: true };
  const keepsOrders =
    senses.garrison !== 'roused' && foe.look?.alertness === 'calm' && (foe.isInView || foe.kind === 'hound');
  const beat =
    keepsOrders && foe.heading !== undefined
      ? floor.beatFrom(foe, foe.heading, foe.kind === 'hound' ? BEAT.hound : BEAT.usual)
      : [];
  if (beat.length > 0) return { cells: beat, isRun: false };
  const way = (isWalking(foe) && !foe.isInView && kit.path(foe, senses.self, COMING.walk)) || [];
  const isComing =
    way.length > 2 && (foe.heading === undefined || offHeading(foe, foe.heading, way[2]) < COMING.unless);
  return { cells: isComing ? way : [], isRun: false };
}
