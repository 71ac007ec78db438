// Follows one of the hunter's bolts, pellets or beams through guardians, torches and cracked walls.
import { angleBetween, clamp, headingTo, length } from '../../../core/math.ts';
import { damageCrack } from '../barriers.ts';
import { isBehind } from '../body.ts';
import { FLAME, HEEL_HEIGHT } from '../dimensions.ts';
import type { Trace } from '../events.ts';
import { makeNoise } from '../guardians/alertness.ts';
import type { Guardian } from '../guardians/guardian.ts';
import type { Blow } from '../guardians/wounds.ts';
import { isTorch, setLight } from '../pieces/torches.ts';
import { distanceToBody, pointOn, type Ray, strikeBody, strikeMaze } from '../space/shot.ts';
import type { World } from '../world.ts';

/** How far the hiss of a torch going out is heard, in cells. */
const HISS = 4;

/** What one pull of the trigger has done, over all its pellets. */
export interface Volley {
  readonly blows: Map<Guardian, Blow>;
  /** Whether it has harmed anything: a guardian, a cracked wall or a torch. */
  hasHit: boolean;
}

/** Adds what the shot does to guardians into the volley's blows, and does the rest at once. */
export function shoot(world: World, ray: Ray, volley: Volley): Trace {
  const { blows } = volley;
  const { weapon } = world.hunter;
  const damage = world.parameters[`${weapon}.damage`];
  const impact = strikeMaze(world, ray);
  for (const { guardian, distance } of guardiansOn(world, ray, impact.distance)) {
    const blocked = guardian.state === 'dormant' || (weapon !== 'lance' && isShielded(world, guardian));
    const at = pointOn(ray, distance);
    const isClose = weapon !== 'crossbow' || distance <= world.parameters['crossbow.closeRange'];
    const isHeel = weapon === 'crossbow' && at.z < HEEL_HEIGHT && isBehind(guardian, world.hunter);
    blows.set(guardian, {
      at,
      damage: (blows.get(guardian)?.damage ?? 0) + (blocked ? 0 : damage),
      isTelling: isHeel || (isClose && guardian.alertness === 'calm'),
    });
    volley.hasHit ||= !blocked;
    if (weapon === 'lance') continue;
    snuffTorches(world, ray, distance, volley);
    return strikeBody(ray, distance, blocked ? 'shield' : 'guardian');
  }
  snuffTorches(world, ray, impact.distance, volley);
  if (impact.surface === 'cracked') {
    volley.hasHit = true;
    damageCrack(world, impact.cell, damage);
  }
  return impact;
}

/** The guardians that the first `reach` cells of a ray pass through, nearest first. */
function guardiansOn(world: World, ray: Ray, reach: number): { guardian: Guardian; distance: number }[] {
  const middle = pointOn(ray, reach / 2);
  return world.crowd
    .near(middle.x, middle.y, reach / 2 + 1, [])
    .map((guardian) => ({ guardian, distance: distanceToBody(ray, guardian) }))
    .filter(({ distance }) => distance < reach)
    .sort((a, b) => a.distance - b.distance);
}

/** Whether a guardian's shield stands between it and the hunter. */
export function isShielded(world: World, guardian: Guardian): boolean {
  if (guardian.traits.shield === 0 || guardian.windUp > 0) return false;
  const offFront = Math.abs(angleBetween(guardian.heading, headingTo(guardian, world.hunter)));
  return offFront < guardian.traits.shield / 2;
}

function snuffTorches(world: World, ray: Ray, reach: number, volley: Volley): void {
  const { from, direction } = ray;
  const to = pointOn(ray, reach);
  const [left, top] = [Math.min(from.x, to.x) - 1, Math.min(from.y, to.y) - 1];
  for (const source of world.lights.within(
    left,
    top,
    Math.max(from.x, to.x) + 1,
    Math.max(from.y, to.y) + 1,
  )) {
    if (!source.lit || !isTorch(source)) continue;
    const along =
      (source.x - from.x) * direction.x +
      (source.y - from.y) * direction.y +
      (source.z - from.z) * direction.z;
    const nearest = pointOn(ray, clamp(along, 0, reach));
    const aside = length(nearest.x - source.x, nearest.y - source.y);
    if (length(aside, nearest.z - source.z) >= FLAME.radius) continue;
    setLight(world, source, false);
    volley.hasHit = true;
    makeNoise(world, source, HISS, 'heard');
  }
}
