// The light that the garrison brings with it: searchers' lamps, and burning pots.
import { distance, nearestFirst, type Vector } from '../../../core/math.ts';
import { lightFrom, type LightSource } from '../light/source.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

/** At the flame, where 1 is full light. */
const STRENGTH = 1.2;
/** How many times farther a fire lights than it burns. */
const FIRELIGHT = 3;

export type Glow = Omit<LightSource, 'kind' | 'facing' | 'z'>;

const near: Guardian[] = [];

export function setLamp({ garrison }: World, guardian: Guardian, isLit: boolean): void {
  garrison.lamps += Number(isLit) - Number(guardian.hasLamp);
  guardian.hasLamp = isLit;
}

/** The light that lamps alone cast on a place. */
export function lampLight(world: World, place: Readonly<Vector>): number {
  if (world.garrison.lamps === 0) return 0;
  const radius = world.parameters['lamp.radius'];
  let light = 0;
  for (const bearer of world.crowd.near(place.x, place.y, radius, near))
    if (bearer.hasLamp) light += glow(world, bearer, radius, place);
  return light;
}

/** All the light at a place, from 0 to 1: the maze's own, and the garrison's. */
export function lightAt(world: World, place: Readonly<Vector>): number {
  let light = world.lights.at(place.x, place.y) + lampLight(world, place);
  for (const pot of world.firePots)
    if (world.tick >= pot.landsAt) light += glow(world, pot, FIRELIGHT * pot.radius, place);
  return Math.min(1, light);
}

/** The lamps and the fires within `reach` cells of a place, nearest first, for the view to show. */
export function carriedLights(world: World, place: Readonly<Vector>, reach: number): Glow[] {
  const { garrison, crowd, firePots, parameters, tick } = world;
  const bearers = garrison.lamps > 0 ? crowd.near(place.x, place.y, reach, near) : [];
  const fires = firePots.filter((pot) => tick >= pot.landsAt && distance(pot, place) < reach);
  return nearestFirst(place, [
    ...bearers.filter(({ hasLamp }) => hasLamp).map((bearer) => glowOf(bearer, parameters['lamp.radius'])),
    ...fires.map((pot) => glowOf(pot, FIRELIGHT * pot.radius)),
  ]);
}

function glowOf({ x, y }: Readonly<Vector>, radius: number): Glow {
  return { x, y, radius, strength: STRENGTH, lit: radius > 0 };
}

function glow({ terrain }: World, from: Readonly<Vector>, radius: number, on: Readonly<Vector>): number {
  return lightFrom(terrain, glowOf(from, radius), on.x, on.y);
}
