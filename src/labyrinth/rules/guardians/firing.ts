// A guardian's shot, from taking aim to the hit or miss. The wind-up is the hunter's chance: break the
// line of sight before it ends, and the shot never comes.
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import { atan2, distance, headingTo } from '../../../core/math.ts';
import { since, wounds } from '../body.ts';
import type { Trace } from '../events.ts';
import { hurtHunter } from '../hunter/hurt.ts';
import { listeners } from '../space/hearing.ts';
import { distanceToBody, type Ray, rayFrom, strikeBody, strikeMaze } from '../space/shot.ts';
import type { World } from '../world.ts';
import { hear } from './alertness.ts';
import type { Guardian } from './guardian.ts';
import { canSeeHunter } from './senses.ts';

/** The height on the hunter that guardians aim at. */
const CHEST = 0.8;
/** One that bites may start its lunge, and anyone may keep its aim, this many cells beyond its range. */
const LEEWAY = 2;

const between: Guardian[] = [];

function missChance(parameters: Parameters, guardian: Guardian): number {
  const base = parameters['guardian.baseMiss'];
  return base + (1 - base) * parameters['guardian.woundedAim'] * wounds(guardian);
}

/** Starts the wind-up, if the guardian is fighting a hunter that it sees, has reloaded, has its turn and has a clear shot. */
export function tryToAim(world: World, guardian: Guardian): void {
  const { parameters, garrison } = world;
  if (guardian.alertness !== 'fighting' || !guardian.seesHunter) return;
  const reach = guardian.traits.range + (guardian.traits.bites ? LEEWAY : 0);
  if (guardian.windUp > 0 || since(world, guardian.firedAt) < parameters['guardian.reload']) return;
  if (garrison.aiming >= parameters['guardian.shooters']) return;
  if (distance(guardian, world.hunter) > reach || isComradeInTheWay(world, guardian)) return;
  garrison.aiming++;
  guardian.windUp = Number.EPSILON;
  aimAtHunter(world, guardian);
  world.events.push({ type: 'guardian-wound-up', guardian, seconds: guardian.traits.windUp });
}

export function lowerAim(world: World, guardian: Guardian): void {
  if (guardian.windUp > 0) world.garrison.aiming--;
  guardian.windUp = 0;
}

/** Carries a wind-up on for `seconds`. */
export function holdAim(world: World, guardian: Guardian, seconds: number): void {
  const gap = distance(guardian, world.hunter);
  if (!canSeeHunter(world, guardian) || gap > guardian.traits.range + LEEWAY) {
    lowerAim(world, guardian);
    return;
  }
  aimAtHunter(world, guardian);
  guardian.windUp = Math.min(1, guardian.windUp + seconds / guardian.traits.windUp);
  if (guardian.windUp < 1 || (guardian.traits.bites && gap > guardian.traits.range)) return;
  lowerAim(world, guardian);
  if (!isComradeInTheWay(world, guardian)) fire(world, guardian);
}

export function isComradeInTheWay(world: World, guardian: Guardian): boolean {
  const { hunter } = world;
  const ray = rayToHunter(world, guardian, 0);
  const reach = distanceToBody(ray, hunter);
  const radius = distance(guardian, hunter) / 2 + 0.5;
  return world.crowd
    .near((guardian.x + hunter.x) / 2, (guardian.y + hunter.y) / 2, radius, between)
    .some((other) => other !== guardian && distanceToBody(ray, other) < reach);
}

function aimAtHunter({ hunter }: World, { aim }: Guardian): void {
  aim.x = hunter.x;
  aim.y = hunter.y;
  aim.z = CHEST;
}

function rayToHunter({ hunter }: World, guardian: Guardian, stray: number): Ray {
  const pitch = atan2(CHEST - guardian.shape.eye, distance(guardian, hunter));
  return rayFrom(guardian, headingTo(guardian, hunter) + stray, pitch);
}

function fire(world: World, guardian: Guardian): void {
  const { hunter, parameters, tally } = world;
  const ray = rayToHunter(world, guardian, 0);
  const reach = distanceToBody(ray, hunter);
  const hits =
    !guardian.dice.chance(missChance(parameters, guardian)) && strikeMaze(world, ray).distance >= reach;
  const trace = hits ? strikeBody(ray, reach, 'hunter') : nearMiss(world, guardian);
  guardian.firedAt = world.tick;
  tally.guardianShots++;
  world.events.push({ type: 'guardian-fired', guardian, trace });
  world.history.noteFight(hunter);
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

/** A shot that whistles past the hunter's ear. */
function nearMiss(world: World, guardian: Guardian): Trace {
  const { hunter } = world;
  const { dice } = guardian;
  const aside = (hunter.shape.radius + dice.between(0.1, 0.5)) * (dice.chance(0.5) ? 1 : -1);
  const gap = distance(guardian, hunter);
  const ray = rayToHunter(world, guardian, atan2(aside, Math.sqrt(Math.max(0, gap ** 2 - aside ** 2))));
  const impact = strikeMaze(world, ray);
  return guardian.traits.bites && impact.distance > gap ? strikeBody(ray, gap, 'air') : impact;
}
