// Whether a lead lies in wait: a comrade has lately fallen in full view of it.
import { distance } from '../../../../core/math.ts';
import type { GuardianKit, GuardianSenses, Moment } from '../../agents/guardian-mind.ts';

/** A fall counts within the first of these cells of the lead if it is in view, and within the second if not. */
const NEAR = { inView: 24, outOfView: 2.5 } as const;

/** The latest such fall, for a guardian that is searching or fighting. */
export function dangerOf({ time, self, lead, fallen }: GuardianSenses, kit: GuardianKit): Moment | undefined {
  if (!lead || self.alertness === 'suspicious') return undefined;
  return fallen.findLast((fall) => {
    const gap = distance(fall, lead);
    const isFresh = time - fall.time < kit.parameters['guardian.caution'];
    return isFresh && (gap < NEAR.outOfView || (gap < NEAR.inView && kit.isClear(fall, lead)));
  });
}
