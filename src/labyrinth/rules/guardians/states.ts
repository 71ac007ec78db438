// The ways in which a living guardian is out of action, and comes back into it.
import type { Lock } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import { putAt, rememberPose } from '../body.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { alert, relax } from './alertness.ts';
import { lowerAim } from './firing.ts';
import type { Guardian, GuardianState } from './guardian.ts';
import { stop } from './legs.ts';
import { standDown } from './protection.ts';

export function setState(world: World, guardian: Guardian, state: GuardianState): void {
  const was = guardian.state;
  guardian.state = state;
  guardian.stateSince = world.tick;
  world.events.push({ type: 'guardian-changed', guardian, was });
}

/** Its pin is out. */
export function stopGuardian(world: World, guardian: Guardian): void {
  calmDown(world, guardian);
  standDown(world, guardian);
  setState(world, guardian, 'stopped');
}

/** Wakes the statues that wait for this, and sends them to `place`. */
export function wakeDormant(world: World, signal: Lock | 'treasure', place: Readonly<Vector>): void {
  for (const guardian of world.guardians) {
    if (guardian.state !== 'dormant' || world.maze.guardians[guardian.id].dormant !== signal) continue;
    setState(world, guardian, 'awake');
    alert(world, guardian, 'startled', place);
  }
}

/** Puts all who are awake back where they were drawn, with nothing on their minds. */
export function sendHome(world: World): void {
  for (const guardian of world.guardians) {
    if (guardian.health === 0 || guardian.state !== 'awake') continue;
    calmDown(world, guardian);
    putAt(guardian, centreOf(world.maze.guardians[guardian.id]));
    world.crowd.update(guardian);
  }
}

function calmDown(world: World, guardian: Guardian): void {
  relax(world, guardian, 'calm');
  lowerAim(world, guardian);
  stop(world, guardian);
  rememberPose(guardian);
  guardian.speed = guardian.suspicion = 0;
  guardian.seesHunter = false;
}
