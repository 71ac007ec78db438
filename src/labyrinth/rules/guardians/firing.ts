// A guardian's shot, from taking aim to the hit or miss. The wind-up is the hunter's chance: break the line of
// sight and the shot never comes, or step out of the line once the aim is fixed.
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import { atan2, distance, headingTo, type Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { wounds } from '../body.ts';
import type { Trace } from '../events.ts';
import { hurtHunter } from '../hunter/hurt.ts';
import { isCovered } from '../hunter/lean.ts';
import { moveTo } from '../space/grid.ts';
import { listeners } from '../space/hearing.ts';
import { distanceToBody, pointOn, type Ray, rayFrom, strikeBody, strikeMaze } from '../space/shot.ts';
import { isUnbarred } from '../space/sight.ts';
import type { World } from '../world.ts';
import { hear } from './alertness.ts';
import type { Guardian } from './guardian.ts';
import { canSeeHunter } from './senses.ts';

/** The height on the hunter that guardians aim at. */
const CHEST = 0.8;
/** Cells beyond its range to which a guardian keeps its aim. */
const LEEWAY = 3;
/** The share of its full speed on which one that bites counts for its lunge. */
const LUNGE = 0.8;

const between: Guardian[] = [];

function missChance(parameters: Parameters, guardian: Guardian): number {
  const base = parameters['guardian.baseMiss'];
  return base + (1 - base) * parameters['guardian.woundedAim'] * wounds(guardian);
}

/** Starts the wind-up, if the guardian is fighting a hunter that it sees, has reloaded, has its turn and has a clear shot. */
export function tryToAim(world: World, guardian: Guardian): void {
  const { parameters, garrison } = world;
  if (guardian.alertness !== 'fighting' || !guardian.seesHunter) return;
  if (guardian.windUp > 0 || world.tick < guardian.reloadedAt) return;
  if (garrison.aiming >= parameters['guardian.shooters']) return;
  if (!isInRange(world, guardian) || comradeInTheWay(world, guardian)) return;
  garrison.aiming++;
  guardian.windUp = Number.EPSILON;
  aimAtHunter(world, guardian);
  guardian.aim.z = CHEST;
  world.events.push({ type: 'guardian-wound-up', guardian, seconds: guardian.traits.windUp });
}

/** One that bites waits until its lunge would reach, and no bars are between. */
function isInRange(world: World, guardian: Guardian): boolean {
  const { bites, range, runSpeed, windUp } = guardian.traits;
  if (!bites) return distance(guardian, world.hunter) <= range;
  aimAtHunter(world, guardian);
  world.garrison.marksmanship.foresee(world, windUp, guardian.aim);
  return (
    distance(guardian, guardian.aim) <= range + LUNGE * runSpeed * windUp &&
    distance(guardian, world.hunter) <= range + LEEWAY &&
    isUnbarred(world.terrain, guardian, world.hunter)
  );
}

/** At the body, or at the head if that alone shows round a corner or a comrade. */
function aimAtHunter(world: World, guardian: Guardian): void {
  const { hunter } = world;
  const isHeadAlone =
    isCovered(world, guardian) || (hunter.lean !== 0 && comradeInTheWay(world, guardian, hunter.feet));
  moveTo(guardian.aim, isHeadAlone ? hunter : hunter.feet);
}

export function lowerAim(world: World, guardian: Guardian): void {
  if (guardian.windUp > 0) world.garrison.aiming--;
  guardian.windUp = 0;
  guardian.isAimFixed = false;
}

/** Carries a wind-up on for `seconds`. */
export function holdAim(world: World, guardian: Guardian, seconds: number): void {
  const { hunter, parameters } = world;
  const { traits, aim } = guardian;
  if (!canSeeHunter(world, guardian) || distance(guardian, hunter) > traits.range + LEEWAY)
    return lowerAim(world, guardian);
  guardian.windUp = Math.min(1, guardian.windUp + seconds / traits.windUp);
  const left = (1 - guardian.windUp) * traits.windUp;
  if (!guardian.isAimFixed) aimAtHunter(world, guardian);
  if (!guardian.isAimFixed && left <= parameters['guardian.fixedAim']) {
    world.garrison.marksmanship.foresee(world, left, aim);
    guardian.isAimFixed = true;
    world.events.push({ type: 'guardian-fixed-aim', guardian });
  }
  if (guardian.windUp < 1) return;
  lowerAim(world, guardian);
  if (!comradeInTheWay(world, guardian, aim)) fire(world, guardian);
}

/** One that stands on the line to `target`, nearer than the hunter. */
export function comradeInTheWay(
  world: World,
  guardian: Guardian,
  target: Readonly<Vector> = world.hunter,
): Guardian | undefined {
  const reach = distance(guardian, world.hunter) - world.hunter.shape.radius;
  return firstOn(world, guardian, rayTo(guardian, target), reach);
}

/** One that is out of action is no cover for a hunter who stands half inside it. */
function firstOn({ crowd, hunter }: World, shooter: Guardian, ray: Ray, reach: number): Guardian | undefined {
  const middle = pointOn(ray, reach / 2);
  let first: Guardian | undefined;
  for (const other of crowd.near(middle.x, middle.y, reach / 2 + 0.5, between)) {
    const isWorn =
      other.state !== 'awake' && distance(other, hunter) < other.shape.radius + hunter.shape.radius;
    const gap = other === shooter || isWorn ? Infinity : distanceToBody(ray, other);
    if (gap < reach) [first, reach] = [other, gap];
  }
  return first;
}

function rayTo(guardian: Guardian, target: Readonly<Vector>, stray = 0): Ray {
  const pitch = atan2(CHEST - guardian.shape.eye, Math.max(1, distance(guardian, target)));
  return rayFrom(guardian, headingTo(guardian, target) + stray, pitch);
}

function fire(world: World, guardian: Guardian): void {
  const { hunter, parameters, tally } = world;
  const ray = rayTo(guardian, guardian.aim);
  const reach = Math.min(
    distanceToBody(ray, hunter),
    distanceToBody(ray, { x: hunter.feet.x, y: hunter.feet.y, shape: hunter.shape }),
  );
  const isBarred = guardian.traits.bites && !isUnbarred(world.terrain, guardian, hunter);
  const isOnTarget = !isBarred && reach <= Math.min(reachOf(guardian), strikeMaze(world, ray).distance);
  const hits = isOnTarget && !guardian.dice.chance(missChance(parameters, guardian));
  const trace = hits
    ? strikeBody(ray, reach, 'hunter')
    : flyOn(world, guardian, isOnTarget ? pastTheEar(world, guardian) : ray);
  guardian.firedAt = world.tick;
  // Uneven, so that no steady rhythm of the hunter's falls between all the shots.
  guardian.reloadedAt = world.tick + ticksIn(parameters['guardian.reload'] * guardian.dice.between(0.5, 1.5));
  tally.guardianShots++;
  world.events.push({ type: 'guardian-fired', guardian, trace });
  if (hits) {
    tally.guardianHits++;
    hurtHunter(world, guardian.kind, guardian, guardian.traits.damage);
  }
  const blast = { x: guardian.x, y: guardian.y, clue: 'startled' } as const;
  for (const listener of listeners(world, guardian, parameters['noise.blast'])) {
    // Those already on the hunter's trail have a better lead than a comrade's shot.
    if (listener.alertness === 'calm' || listener.alertness === 'suspicious') hear(world, listener, blast);
    else if (listener !== guardian) listener.heard.push(blast);
  }
}

const reachOf = ({ traits }: Guardian): number => (traits.bites ? traits.range : Infinity);

/** The line of a shot that was well aimed, and misses by chance. */
function pastTheEar({ hunter }: World, guardian: Guardian): Ray {
  const { dice } = guardian;
  const aside = (hunter.shape.radius + dice.between(0.1, 0.5)) * (dice.chance(0.5) ? 1 : -1);
  const ahead = Math.sqrt(Math.max(0, distance(guardian, hunter) ** 2 - aside ** 2));
  return rayTo(guardian, hunter, atan2(aside, ahead));
}

/** Where a miss ends. It does a comrade no harm. */
function flyOn(world: World, guardian: Guardian, ray: Ray): Trace {
  const impact = strikeMaze(world, ray);
  const reach = Math.min(reachOf(guardian), impact.distance);
  const comrade = firstOn(world, guardian, ray, reach);
  if (comrade) return strikeBody(ray, distanceToBody(ray, comrade), 'guardian');
  return reach < impact.distance ? strikeBody(ray, reach, 'air') : impact;
}
