// A guardian's body taking its mind's orders, as far as it can. They hold until the next thought.
import { clamp, distance, type Vector } from '../../../core/math.ts';
import type { GuardianOrders, Traits } from '../agents/guardian-mind.ts';
import { since } from '../body.ts';
import { indexOf, moveTo } from '../space/grid.ts';
import type { World } from '../world.ts';
import { relax, shout } from './alertness.ts';
import { tryToThrow } from './fire.ts';
import { lowerAim, tryToAim } from './firing.ts';
import { beginGesture, breakOff } from './gestures.ts';
import type { Guardian } from './guardian.ts';
import { setLamp } from './lamps.ts';
import { checkRoute, PATIENCE, planRoute, stop } from './legs.ts';
import { orderRole } from './protection.ts';
import { fallAsleep } from './states.ts';
import { isCrossing } from './traps.ts';
import { use } from './use.ts';

/** Cells from a goal that count as being there, unless the order says otherwise, and the slack once it is. */
const REACH = 0.3;
const SLACK = 0.7;

export function obey(world: World, guardian: Guardian, orders: GuardianOrders): void {
  const { gait, traits } = guardian;
  const { goTo, face, say } = orders;
  guardian.behaviour = orders.doing ?? '';
  orderRole(world, guardian, orders.role);
  if (orders.shout) shout(world, guardian, orders.shout === true ? undefined : orders.shout);
  if (orders.relax) relax(world, guardian, orders.relax, say);
  else if (say) world.events.push({ type: 'mind-changed', guardian, thought: say });
  setLamp(world, guardian, orders.lamp === true && traits.hasHands);
  gesticulate(world, guardian, orders);
  if (orders.fire && !guardian.gesture) tryToAim(world, guardian);
  else lowerAim(world, guardian);

  // Orders come only at each thought, but a hunter in plain view is followed smoothly.
  const isOnHunter =
    face && guardian.seesHunter && guardian.alertness !== 'calm' && distance(face, world.hunter) === 0;
  gait.watched = isOnHunter ? world.hunter : face && { x: face.x, y: face.y };
  gait.facing = orders.heading ?? guardian.heading;
  if (isCrossing(world, guardian)) return;
  gait.pace = speedOf(traits, orders.pace);
  gait.reach = orders.within ?? REACH;
  if (guardian.isAimFixed && traits.bites) {
    gait.reach = traits.range / 2;
    setOff(world, guardian, guardian.aim);
  } else if (goTo && (guardian.windUp === 0 || traits.bites)) setOff(world, guardian, goTo);
  else stand(world, guardian);
  if (orders.sleep && guardian.alertness === 'calm') fallAsleep(world, guardian);
}

/** A gesture goes on unless the guardian is told to go or to fire instead. A door takes too little time to leave off. */
function gesticulate(world: World, guardian: Guardian, orders: GuardianOrders): void {
  const { face, throwAt, mime } = orders;
  const isCalledOff = (orders.goTo || orders.fire) && !orders.use && !throwAt;
  if (isCalledOff && guardian.gesture?.act !== 'door') breakOff(guardian);
  if (guardian.gesture) return;
  if (throwAt) tryToThrow(world, guardian, throwAt);
  else if (orders.use && face) use(world, guardian, face);
  else if (mime) beginGesture(world, guardian, mime, face ?? guardian);
}

function speedOf({ walkSpeed, runSpeed }: Traits, pace: GuardianOrders['pace'] = 'walk'): number {
  if (typeof pace === 'number') return clamp(pace, 0, Math.max(walkSpeed, runSpeed));
  return pace === 'run' ? runSpeed : pace === 'walk' ? walkSpeed : walkSpeed / 2;
}

function setOff(world: World, guardian: Guardian, place: Readonly<Vector>): void {
  const { gait, goal } = guardian;
  if (gait.ordered?.x === place.x && gait.ordered.y === place.y) {
    // The same order again costs nothing, unless the guardian has given up or been jostled away.
    const isAway = !gait.isWalking && distance(guardian, goal) > gait.reach + SLACK;
    if (isAway && since(world, gait.stoppedAt) > PATIENCE) planRoute(world, guardian);
  } else {
    const keepsRoute = gait.isWalking && indexOf(world.terrain, goal) === indexOf(world.terrain, place);
    gait.ordered = { x: place.x, y: place.y };
    moveTo(goal, place);
    if (!keepsRoute) planRoute(world, guardian);
  }
  if (gait.isWalking) checkRoute(world, guardian);
}

function stand(world: World, guardian: Guardian): void {
  guardian.gait.ordered = undefined;
  moveTo(guardian.goal, guardian);
  if (guardian.gait.isWalking) stop(world, guardian);
}
