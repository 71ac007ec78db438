// What a guardian makes of a pebble. The first few fool it. After that, it works out where they come from.
import { BLOCKS } from '../../../../maze-compiler/terrain.ts';
import { cos, sin } from '../../../core/math.ts';
import type { Noise } from '../agents/guardian-mind.ts';
import { since } from '../body.ts';
import { castRay } from '../space/sight.ts';
import type { World } from '../world.ts';
import type { Guardian } from './guardian.ts';

/** Cells back along a pebble's flight at which it guesses the thrower to be. */
const THROW = 8;

export function judgePebble(world: World, guardian: Guardian, fall: Noise, heading: number): Noise {
  const { parameters, terrain } = world;
  const earlier = guardian.pebblesHeard.filter((tick) => since(world, tick) < parameters['pebble.memory']);
  guardian.pebblesHeard = [...earlier, world.tick];
  if (earlier.length < parameters['pebble.tricks']) return { heading, ...fall };
  const [dx, dy] = [-cos(heading) * THROW, -sin(heading) * THROW];
  const toWall = castRay(terrain, fall.x, fall.y, fall.x + dx, fall.y + dy, undefined, BLOCKS.walking);
  const share = 0.9 * Math.min(1, toWall);
  return { x: fall.x + dx * share, y: fall.y + dy * share, clue: 'tricked' };
}
