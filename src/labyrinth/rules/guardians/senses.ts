// What a guardian's body notices: the hunter, by degrees, its fallen comrades, and a trail on the floor.
import { angleBetween, DEGREE, distance, headingTo, lerp, type Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import type { Place } from '../agents/mind.ts';
import type { Pace } from '../command.ts';
import type { Hunter } from '../hunter/hunter.ts';
import { exposureTo } from '../hunter/lean.ts';
import { isVeiled } from '../hunter/smoke.ts';
import { isClear } from '../space/sight.ts';
import type { World } from '../world.ts';
import { alert, LEAST_SUSPICION, setLead } from './alertness.ts';
import type { Guardian } from './guardian.ts';

/** What multiplies the rate at which suspicion fills. */
const NOTICE = { atFullRange: 0.25, inTheDark: 0.45, sneak: 0.6, walk: 1, run: 1.7, onEdge: 1.6 } as const;
/** No shadow is darker than this for a hunter who runs, or who is already in a fight. */
const HALF_LIGHT = 0.6;
/** How many times farther a fighting guardian senses all round, so that darting past does not lose it. */
const FIGHTING_SENSE = 3;
/** Seconds for which the alarm rings once a body is found. */
const ALARM_TIME = 20;

/** Whether a guardian can make out something at `place` that stands in so much `light`. */
function canSee(world: World, guardian: Guardian, place: Readonly<Vector>, light: number): boolean {
  const { parameters } = world;
  const gap = distance(guardian, place);
  if (gap > parameters['sight.allRound'] * (guardian.alertness === 'fighting' ? FIGHTING_SENSE : 1)) {
    if (gap > rangeIn(world, guardian, light)) return false;
    const offCentre = angleBetween(guardian.heading + guardian.headTurn, headingTo(guardian, place));
    if (Math.abs(offCentre) > (parameters['sight.cone'] * DEGREE) / 2) return false;
  }
  return (
    isClear(world.terrain, guardian.x, guardian.y, place.x, place.y) && !isVeiled(world, guardian, place)
  );
}

function rangeIn({ parameters }: World, { traits }: Guardian, light: number): number {
  return lerp(Math.min(parameters['sight.darkRange'], traits.sight), traits.sight, light);
}

export function canSeeHunter(world: World, guardian: Guardian): boolean {
  const { hunter } = world;
  const standsOut = guardian.alertness === 'fighting' || paceOf(hunter) === 'run';
  const light = Math.max(hunter.visibility, standsOut ? HALF_LIGHT : 0);
  return world.outcome === 'playing' && canSee(world, guardian, hunter, light);
}

/** Fills or drains suspicion for the `seconds` since the guardian last looked. */
export function lookForHunter(world: World, guardian: Guardian, seconds: number): void {
  const { hunter } = world;
  guardian.seesHunter = canSeeHunter(world, guardian);
  if (!guardian.seesHunter) {
    const drained = guardian.suspicion - seconds / world.parameters['sight.forgetTime'];
    guardian.suspicion = Math.max(drained, LEAST_SUSPICION[guardian.alertness]);
    return;
  }
  setLead(world, guardian, hunter);
  guardian.suspicion = Math.min(1, guardian.suspicion + seconds * noticeRate(world, guardian));
  // One rung at a time: a calm guardian is always seen to wonder before it fights.
  if (guardian.alertness !== 'calm') {
    if (guardian.suspicion === 1) alert(world, guardian, 'spotted', hunter);
  } else if (guardian.suspicion >= LEAST_SUSPICION.suspicious) alert(world, guardian, 'glimpsed', hunter);
}

/** Suspicion gained a second: more when the hunter is near, lit or running. */
function noticeRate(world: World, guardian: Guardian): number {
  const { hunter } = world;
  const farness = Math.min(1, distance(guardian, hunter) / rangeIn(world, guardian, hunter.visibility) || 0);
  const onEdge = guardian.alertness === 'searching' || world.tick < world.alarmUntil;
  return (
    (lerp(1, NOTICE.atFullRange, farness) *
      lerp(NOTICE.inTheDark, 1, hunter.visibility) *
      NOTICE[paceOf(hunter)] *
      exposureTo(world, guardian) *
      (onEdge ? NOTICE.onEdge : 1)) /
    world.parameters['sight.noticeTime']
  );
}

/** Standing still is as good as sneaking. */
function paceOf(hunter: Hunter): Pace {
  return hunter.speed < 0.5 ? 'sneak' : hunter.pace;
}

/** Returns a body that is news, which raises the alarm. One that falls in a fight is no news to those in it. */
export function lookForFallen(world: World, guardian: Guardian): Place | undefined {
  const { unfound } = world.garrison;
  let found: Place | undefined;
  for (let index = unfound.length - 1; index >= 0; index--) {
    const body = unfound[index];
    if (distance(guardian, body) > guardian.traits.sight) continue;
    if (canSee(world, guardian, body, 1) && canSee(world, guardian, body, world.lights.at(body.x, body.y)))
      [found] = unfound.splice(index, 1);
  }
  if (!found || guardian.alertness === 'fighting') return undefined;
  if (world.tick >= world.alarmUntil) world.events.push({ type: 'alarm', cause: 'fallen' });
  world.alarmUntil = Math.max(world.alarmUntil, world.tick + ticksIn(ALARM_TIME));
  alert(world, guardian, 'found-fallen', found);
  return found;
}

/** Where a fresh trail leads from here. In a fight, a guardian has a better lead than that. */
export function sniff(world: World, guardian: Guardian): Place | undefined {
  if (guardian.traits.scent === 0) return undefined;
  const onward = world.scent.follow(world.terrain, guardian, world.tick - ticksIn(guardian.traits.scent));
  if (onward && guardian.alertness !== 'fighting') alert(world, guardian, 'scented', onward);
  return onward;
}
