// What a guardian's body notices: the hunter, by degrees, its fallen comrades, and a trail on the floor.
import { angleBetween, DEGREE, distance, headingTo, lerp, type Vector } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import type { Place } from '../agents/mind.ts';
import { isBehind } from '../body.ts';
import { paceOf } from '../hunter/hunter.ts';
import { exposureTo } from '../hunter/lean.ts';
import { isVeiled } from '../hunter/smoke.ts';
import { centreOf } from '../space/grid.ts';
import { isClear } from '../space/sight.ts';
import type { World } from '../world.ts';
import { alert, LEAST_SUSPICION } from './alertness.ts';
import { assign } from './chores.ts';
import type { Guardian } from './guardian.ts';
import { keenness } from './vigilance.ts';

/** What multiplies the rate at which suspicion fills. */
const NOTICE = { atFullRange: 0.25, run: 1.7, onEdge: 1.6, creeping: 0.3, touching: 0.5 } as const;
/** Cells between two bodies within which they touch. */
const TOUCH = 0.05;
/** No shadow is darker than this for a hunter who runs, or who is already in a fight. */
const HALF_LIGHT = 0.6;
/** How many times farther a fighting guardian senses all round, so that darting past does not lose it. */
const FIGHTING_SENSE = 3;
/** Cells from where the hunter climbed into a jar within which a nose finds it. */
const TRAIL_END = 2;

/** Whether a guardian can make out something at `place` that stands in so much `light`. */
export function canSee(world: World, guardian: Guardian, place: Readonly<Vector>, light: number): boolean {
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

function rangeIn(world: World, { traits }: Guardian, light: number): number {
  return lerp(
    Math.min(world.parameters['sight.darkRange'] * keenness(world), traits.sight),
    traits.sight,
    light,
  );
}

export function canSeeHunter(world: World, guardian: Guardian): boolean {
  const { hunter } = world;
  const standsOut = guardian.alertness === 'fighting' || paceOf(hunter) === 'run';
  // Once it has drawn a bead, only cover breaks it: else it would stop and start at the edge of its sight.
  const light = guardian.windUp > 0 ? 1 : Math.max(hunter.visibility, standsOut ? HALF_LIGHT : 0);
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
  guardian.lead = { x: hunter.x, y: hunter.y, time: world.tick * TICK_SECONDS, isSure: true };
  guardian.suspicion = Math.min(1, guardian.suspicion + seconds * noticeRate(world, guardian));
  // One rung at a time: a calm guardian is always seen to wonder before it fights.
  if (guardian.alertness !== 'calm') {
    if (guardian.suspicion === 1) alert(world, guardian, 'spotted', hunter);
  } else if (guardian.suspicion >= LEAST_SUSPICION.suspicious) alert(world, guardian, 'glimpsed', hunter);
}

/** Suspicion gained a second: more when the hunter is near, lit or running. */
function noticeRate(world: World, guardian: Guardian): number {
  const { hunter } = world;
  // Neither the dark nor a soft tread hides one who brushes against it.
  const isTouching = distance(guardian, hunter) < guardian.shape.radius + hunter.shape.radius + TOUCH;
  const farness = Math.min(1, distance(guardian, hunter) / rangeIn(world, guardian, hunter.visibility) || 0);
  const onEdge = guardian.alertness === 'searching' || world.tick < world.alarmUntil;
  const pace = paceOf(hunter);
  const sneaking = Math.max(world.parameters['sight.sneaking'], isTouching ? NOTICE.touching : 0);
  const isCreeping = pace === 'sneak' && guardian.alertness !== 'searching' && isBehind(guardian, hunter);
  return (
    (lerp(1, NOTICE.atFullRange, farness) *
      lerp(world.parameters['sight.inTheDark'], 1, isTouching ? 1 : hunter.visibility) *
      (pace === 'sneak' ? sneaking : pace === 'run' ? NOTICE.run : 1) *
      exposureTo(world, guardian) *
      keenness(world) *
      (isCreeping ? NOTICE.creeping : 1) *
      (onEdge ? NOTICE.onEdge : 1)) /
    world.parameters['sight.noticeTime']
  );
}

/** Whether smoke, and nothing else, hides its lead. */
export function isBlinded(world: World, guardian: Guardian): boolean {
  const { x, y, lead } = guardian;
  return isVeiled(world, guardian, lead) && isClear(world.terrain, x, y, lead.x, lead.y);
}

/** Where a fresh trail leads from here. Smoke covers all that went before it, and a jar covers nothing. */
export function sniff(world: World, guardian: Guardian): Place | undefined {
  if (guardian.traits.scent === 0) return undefined;
  const oldest = Math.max(world.garrison.scentFrom, world.tick - ticksIn(guardian.traits.scent));
  const onward = world.scent.follow(world.terrain, guardian, oldest);
  if (!onward) return undefined;
  // In a fight, it has a better lead than that.
  if (guardian.alertness !== 'fighting') alert(world, guardian, 'scented', onward);
  const { hiding } = world.hunter;
  if (hiding && !guardian.chore && distance(guardian, hiding.from) < TRAIL_END)
    assign(world, guardian, { cause: 'jar', ...centreOf(hiding.jar) });
  return onward;
}
