// The ways in which a living guardian is out of action, and comes back into it.
import type { Lock } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import { NEVER, putAt, rememberPose } from '../body.ts';
import { centreOf } from '../space/grid.ts';
import type { World } from '../world.ts';
import { alert, setAlertness, setState } from './alertness.ts';
import { lowerAim } from './firing.ts';
import { beginGesture, breakOff } from './gestures.ts';
import type { Guardian, GuardianState } from './guardian.ts';
import { setLamp } from './lamps.ts';
import { standDown } from './protection.ts';
import { stop } from './routing.ts';
import { easeWariness } from './vigilance.ts';

/** Its pin is out. */
export function stopGuardian(world: World, comrade: Guardian): void {
  retire(world, comrade, 'stopped');
  leaveToBeFound(world, comrade);
}

export function fallAsleep(world: World, guardian: Guardian): void {
  retire(world, guardian, 'asleep');
}

/** To be called for each sleeper. A noise wakes it as it is heard. */
export function wakeToAlarm(world: World, guardian: Guardian): void {
  if (world.tick >= world.alarmUntil && world.garrison.wariness.state !== 'roused') return;
  setState(world, guardian, 'awake');
  beginGesture(world, guardian, 'stretch', guardian);
}

/** Wakes the statues that wait for this, and sends them to `place`. */
export function wakeDormant(world: World, signal: Lock | 'treasure', place: Readonly<Vector>): void {
  for (const guardian of world.guardians) {
    if (guardian.state !== 'dormant' || world.maze.guardians[guardian.id].dormant !== signal) continue;
    world.garrison.strength++;
    setState(world, guardian, 'awake');
    alert(world, guardian, 'summoned', place);
  }
}

/** Moves a guardian at once, in whatever state. */
export function carry(world: World, guardian: Guardian, place: Readonly<Vector>): void {
  if (guardian.state === 'stopped') world.garrison.disturbances.remove('stopped-comrade', guardian);
  putAt(guardian, place);
  world.crowd.update(guardian);
  if (guardian.state === 'stopped') leaveToBeFound(world, guardian);
}

/**
 * Puts all who are awake back where they were drawn, with nothing on their minds. What is amiss stays so. If the
 * treasure is on its plinth, those who woke to its theft are statues again.
 */
export function sendHome(world: World): void {
  const { garrison, firePots, hunter } = world;
  for (const guardian of world.guardians) {
    const drawn = world.maze.guardians[guardian.id];
    if (guardian.health === 0 || guardian.state === 'dormant') continue;
    const isStatue = drawn.dormant === 'treasure' && !hunter.hasTreasure;
    if (isStatue) {
      garrison.disturbances.remove('stopped-comrade', guardian);
      garrison.strength--;
      retire(world, guardian, 'dormant');
    } else if (guardian.state === 'awake') calmDown(world, guardian);
    else continue;
    guardian.heading = guardian.previous.heading = guardian.gait.facing = guardian.firstHeading;
    guardian.headTurn = 0;
    carry(world, guardian, centreOf(drawn));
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
  guardian.behaviour = '';
}

function calmDown(world: World, guardian: Guardian): void {
  // In silence: one whose pin is pulled has no last words.
  setAlertness(world, guardian, 'calm');
  dropEverything(world, guardian);
}

function retire(world: World, guardian: Guardian, state: GuardianState): void {
  if (!guardian.isStatue) calmDown(world, guardian);
  standDown(world, guardian);
  setState(world, guardian, state);
}

function leaveToBeFound({ garrison }: World, comrade: Guardian): void {
  garrison.disturbances.add({ evidence: 'stopped-comrade', x: comrade.x, y: comrade.y, comrade });
}
