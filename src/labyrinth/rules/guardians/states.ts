// The ways in which a living guardian is out of action, and comes back into it.
import type { Lock } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import { NEVER, putAt, rememberPose } from '../body.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { alert, setAlertness, setState } from './alertness.ts';
import { lowerAim } from './firing.ts';
import { breakOff } from './gestures.ts';
import type { Guardian } from './guardian.ts';
import { setLamp } from './lamps.ts';
import { stop } from './legs.ts';
import { standDown } from './protection.ts';
import { easeWariness } from './vigilance.ts';

/** Its pin is out. */
export function stopGuardian(world: World, comrade: Guardian): void {
  calmDown(world, comrade);
  standDown(world, comrade);
  setState(world, comrade, 'stopped');
  world.garrison.disturbances.add({ evidence: 'stopped-comrade', x: comrade.x, y: comrade.y, comrade });
}

export function restartGuardian(world: World, comrade: Guardian): void {
  world.garrison.disturbances.remove('stopped-comrade', comrade);
  setState(world, comrade, 'awake');
}

/** Wakes the statues that wait for this, and sends them to `place`. */
export function wakeDormant(world: World, signal: Lock | 'treasure', place: Readonly<Vector>): void {
  for (const guardian of world.guardians) {
    if (guardian.state !== 'dormant' || world.maze.guardians[guardian.id].dormant !== signal) continue;
    setState(world, guardian, 'awake');
    alert(world, guardian, 'startled', place);
  }
}

/** Puts all who are awake back where they were drawn, with nothing on their minds. What is amiss stays so. */
export function sendHome(world: World): void {
  const { garrison, firePots } = world;
  for (const guardian of world.guardians) {
    if (guardian.health === 0 || guardian.state !== 'awake') continue;
    calmDown(world, guardian);
    putAt(guardian, centreOf(world.maze.guardians[guardian.id]));
    world.crowd.update(guardian);
  }
  firePots.length = garrison.losses.length = 0;
  garrison.fallen = [];
  garrison.scentFrom = world.tick;
  if (world.alarmUntil < Infinity) world.alarmUntil = NEVER;
  easeWariness(world);
}

/** Ends all that its body was doing. */
export function dropEverything(world: World, guardian: Guardian): void {
  lowerAim(world, guardian);
  breakOff(guardian);
  setLamp(world, guardian, false);
  stop(world, guardian);
  rememberPose(guardian);
  guardian.chore = guardian.gait.ordered = guardian.gait.watched = undefined;
  guardian.speed = guardian.suspicion = guardian.heard.length = 0;
  guardian.seesHunter = false;
}

function calmDown(world: World, guardian: Guardian): void {
  // In silence: one whose pin is pulled has no last words.
  setAlertness(world, guardian, 'calm');
  dropEverything(world, guardian);
}
