// What hands can do to a guardian: take what it carries, and pull the pin in its heel.
import { isBehind } from '../body.ts';
import type { Guardian } from '../guardians/guardian.ts';
import { stopGuardian } from '../guardians/states.ts';
import { pickUp } from '../pickups.ts';
import type { World } from '../world.ts';
import type { Deed } from './deed.ts';

/** Beyond a guardian's sense all round, so that a careful approach is not felt. */
const REACH = 1.6;
/** How many times longer it takes to snatch from a guardian who is fighting. */
const STRUGGLE = 3;

const isOnGuard = ({ alertness, seesHunter }: Guardian): boolean => alertness === 'fighting' && seesHunter;
const around = ({ crowd, hunter }: World): Guardian[] => crowd.near(hunter.x, hunter.y, REACH + 1, []);

export const rob: Deed<Guardian> = {
  reach: REACH,
  seconds: ({ parameters }, guardian) => parameters['hands.theft'] * (isOnGuard(guardian) ? STRUGGLE : 1),
  targets: (world) => around(world).filter(({ carries }) => carries.length > 0),
  placeOf: (guardian) => guardian,
  perform(world, guardian) {
    world.events.push({ type: 'guardian-robbed', guardian });
    for (const item of guardian.carries.splice(0)) pickUp(world, { x: guardian.x, y: guardian.y, ...item });
  },
};

/** A statue's pin is sealed in, and a sleeper's can be had from any side. */
function isPinExposed({ hunter }: World, guardian: Guardian): boolean {
  if (guardian.state !== 'awake') return guardian.state === 'asleep';
  return !isOnGuard(guardian) && isBehind(guardian, hunter);
}

export const pin: Deed<Guardian> = {
  reach: REACH,
  seconds: ({ parameters }) => parameters['hands.pin'],
  targets: (world) => around(world).filter((guardian) => isPinExposed(world, guardian)),
  placeOf: (guardian) => guardian,
  perform(world, guardian) {
    world.tally.pins++;
    stopGuardian(world, guardian);
  },
};
