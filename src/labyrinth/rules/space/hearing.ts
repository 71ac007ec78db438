// How sound carries. It goes by walking distance, so it rounds corners and walls muffle it.
import type { Vector } from '../../../core/math.ts';
import type { Guardian } from '../guardians/guardian.ts';
import type { World } from '../world.ts';
import { indexOf } from './grid.ts';

/** Nothing is heard by the player beyond this many cells of walking. */
const EARSHOT = 40;

/** The guardians that hear a noise which carries `range` cells from `place`. */
export function listeners(world: World, place: Readonly<Vector>, range: number): Guardian[] {
  return world.crowd
    .near(place.x, place.y, range, [])
    .filter(
      (guardian) =>
        !guardian.isStatue &&
        world.soundPaths.to(place).walkFrom(indexOf(world.terrain, guardian), range) <= range,
    );
}

/** The walk from a point of the floor to the hunter, in cells, or `Infinity` if it is out of earshot. */
export function walkToHunter(world: World, x: number, y: number): number {
  return world.soundPaths.to(world.hunter).walkFrom(indexOf(world.terrain, { x, y }), EARSHOT);
}
