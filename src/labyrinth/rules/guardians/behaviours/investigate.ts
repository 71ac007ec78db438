// A suspicious guardian stops and stares, walks over to what it saw or heard, looks about, and shrugs.
import { since } from '../../body.ts';
import { relax } from '../alertness.ts';
import { goToLead, lookAbout } from '../orders.ts';
import type { Behaviour } from './behaviour.ts';

/** Seconds spent staring before it moves, and looking about once there. */
const STARE = 1;
const LINGER = 3.5;

export const investigate: Behaviour = {
  name: 'investigate',
  applies: (_, guardian) => guardian.alertness === 'suspicious',
  act(world, guardian) {
    const staring = since(world, guardian.memory.startedAt) < STARE;
    const there = staring ? -Infinity : goToLead(world, guardian, guardian.traits.walkSpeed * 1.25);
    guardian.gait.watching = there < 0 || guardian.seesHunter;
    if (there > LINGER) relax(world, guardian, 'calm', 'dismissed');
    else if (there > 0) lookAbout(world, guardian, LINGER / 3);
  },
};
