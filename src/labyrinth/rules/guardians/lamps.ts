// The light that the garrison brings with it: searchers' lamps, and burning pots.
import type { Vector } from '../../../core/math.ts';
import { lightFrom } from '../light/source.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

/** At the flame, where 1 is full light. */
const STRENGTH = 1.2;
/** How many times farther a fire lights than it burns. */
const FIRELIGHT = 3;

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

function glow({ terrain }: World, { x, y }: Readonly<Vector>, radius: number, on: Readonly<Vector>): number {
  return lightFrom(terrain, { x, y, radius, strength: STRENGTH, lit: radius > 0 }, on.x, on.y);
}
