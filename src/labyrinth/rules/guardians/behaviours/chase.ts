// A fighting guardian that has lost sight of the hunter runs to where it last saw or heard them. If
// they are not there, it starts to search.
import { since } from '../../body.ts';
import { relax } from '../alertness.ts';
import { goToLead } from '../orders.ts';
import type { Behaviour } from './behaviour.ts';

/** Seconds without any sign of the hunter after which the fight is over. */
const PERSISTENCE = 6;

export const chase: Behaviour = {
  name: 'chase',
  applies: (_, guardian) => guardian.alertness === 'fighting',
  act(world, guardian) {
    const there = goToLead(world, guardian, guardian.traits.runSpeed);
    guardian.gait.watching = there < 0;
    if (there > 0.3 || since(world, guardian.memory.leadAt) > PERSISTENCE)
      relax(world, guardian, 'searching', 'lost');
  },
};
