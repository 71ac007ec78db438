// The guardian that `teamwork.ts` has sent round keeps to its route and holds its fire, until it is
// there, has the hunter from the side, or is forced to fight.
import { angleBetween, distance, headingTo } from '../../../../core/math.ts';
import { FLANK_ANGLE } from '../teamwork.ts';
import { hasArrived } from '../orders.ts';
import type { Behaviour } from './behaviour.ts';

/** It does not run on past a hunter that is within this many cells. */
const TOO_CLOSE = 3;

export const flank: Behaviour = {
  name: 'flank',
  applies: (world, guardian) => world.garrison.flanker === guardian,
  act({ garrison }, guardian) {
    const { lead } = guardian;
    const isRound = Math.abs(angleBetween(garrison.front, headingTo(lead, guardian))) > FLANK_ANGLE;
    const hasShot = guardian.seesHunter && (isRound || distance(guardian, lead) < TOO_CLOSE);
    guardian.gait.watching = guardian.seesHunter;
    if (hasShot || hasArrived(guardian) || guardian.hurtAt > guardian.memory.startedAt)
      garrison.flanker = undefined;
  },
};
