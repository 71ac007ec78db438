// One thought of a guardian: sense, choose a behaviour, and let it give orders. This is the only place
// that chooses.
import type { World } from '../world.ts';
import { attack } from './behaviours/attack.ts';
import type { Behaviour } from './behaviours/behaviour.ts';
import { chase } from './behaviours/chase.ts';
import { flank } from './behaviours/flank.ts';
import { guard } from './behaviours/guard.ts';
import { investigate } from './behaviours/investigate.ts';
import { patrol } from './behaviours/patrol.ts';
import { retreat } from './behaviours/retreat.ts';
import { search } from './behaviours/search.ts';
import { track } from './behaviours/track.ts';
import { lowerAim } from './firing.ts';
import type { Guardian } from './guardian.ts';
import { checkRoute, stand } from './orders.ts';
import { lookForFallen, lookForHunter } from './senses.ts';
import { shoutForHelp } from './teamwork.ts';

/** In order of urgency. The first that applies is followed, and `patrol` when none does. */
const BEHAVIOURS: readonly Behaviour[] = [retreat, flank, attack, chase, track, search, investigate, guard];

/** `seconds` is the time between two thoughts. */
export function think(world: World, guardian: Guardian, seconds: number): void {
  lookForHunter(world, guardian, seconds);
  lookForFallen(world, guardian);
  shoutForHelp(world, guardian);

  const behaviour = choose(world, guardian);
  if (behaviour.name !== guardian.behaviour) {
    guardian.behaviour = behaviour.name;
    guardian.memory.startedAt = world.tick;
    lowerAim(world, guardian);
    stand(world, guardian);
  }
  guardian.gait.watching = false;
  behaviour.act(world, guardian);
  checkRoute(world, guardian);
}

function choose(world: World, guardian: Guardian): Behaviour {
  for (const behaviour of BEHAVIOURS) if (behaviour.applies(world, guardian)) return behaviour;
  return patrol;
}
