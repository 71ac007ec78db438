// Pebbles fly in an arc, bounce off walls and ceilings, and make a noise where they land.
import { BLOCKS } from '../../../../maze-compiler/terrain.ts';
import { atan2 } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import type { Point } from '../events.ts';
import { makeNoise } from '../guardians/alertness.ts';
import { indexOf } from '../space/grid.ts';
import { rayFrom } from '../space/shot.ts';
import type { World } from '../world.ts';

/** Cells a second, each second. */
const GRAVITY = 8;
/** A throw goes this many radians above the crosshair. */
const LOB = 0.2;
/** The share of its speed that a pebble keeps off a wall. */
const BOUNCE = 0.25;

/** A pebble in flight. */
export interface Pebble extends Point {
  readonly previous: Point;
  /** The way that it was thrown. */
  readonly heading: number;
  /** In cells a second. */
  readonly velocity: Point;
}

export function throwPebble(world: World): void {
  const { hunter, parameters } = world;
  if (world.tick < hunter.pebbleReadyAt) return;
  hunter.pebbleReadyAt = world.tick + ticksIn(parameters['pebble.reload']);
  const { from, direction } = rayFrom(hunter, hunter.heading, hunter.pitch + LOB);
  const speed = parameters['pebble.speed'];
  const velocity = { x: direction.x * speed, y: direction.y * speed, z: direction.z * speed };
  world.pebbles.push({ previous: { ...from }, heading: hunter.heading, velocity: { ...velocity }, ...from });
  world.events.push({ type: 'pebble-thrown', from, velocity });
}

/** The pitch from which a pebble falls `gap` cells away by the lower arc, or as far as it can. */
export function pitchToThrow({ hunter, parameters }: World, gap: number): number {
  const range = parameters['pebble.speed'] ** 2 / GRAVITY;
  const slack = Math.max(0, range ** 2 + 2 * range * hunter.shape.eye - gap ** 2);
  return atan2(range - Math.sqrt(slack), gap) - LOB;
}

export function flyPebbles(world: World): void {
  for (let index = world.pebbles.length - 1; index >= 0; index--) {
    const pebble = world.pebbles[index];
    fly(world, pebble);
    if (pebble.z > 0) continue;
    world.pebbles.splice(index, 1);
    world.events.push({ type: 'pebble-landed', at: { x: pebble.x, y: pebble.y, z: 0 } });
    makeNoise(world, pebble, world.parameters['noise.pebble'], 'heard', pebble.heading);
  }
}

/** For one tick. */
export function fly({ terrain, ceilings }: World, pebble: Pebble): void {
  const { previous, velocity } = pebble;
  for (const axis of ['x', 'y', 'z'] as const) {
    previous[axis] = pebble[axis];
    pebble[axis] += velocity[axis] * TICK_SECONDS;
    if (!BLOCKS.shots[terrain.tiles[indexOf(terrain, pebble)]] && pebble.z < ceilings.at(pebble.x, pebble.y))
      continue;
    pebble[axis] = previous[axis];
    velocity[axis] *= -BOUNCE;
  }
  velocity.z -= GRAVITY * TICK_SECONDS;
}
