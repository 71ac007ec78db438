// The camera in a guardian's head, for a replay. It is level, and wide enough to show where the cone of sight ends.
import { clamp, DEGREE } from '../../core/math.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { World } from '../rules/world.ts';
import { blendedPose, type Eye } from './context.ts';

/** Degrees of view beyond the cone, and the least and the most in all. */
const LENS = { margin: 12, least: 80, most: 130 } as const;
/** The height of a wreck's eye, in cells. */
const FALLEN = 0.25;

export function lookThrough(guardian: Guardian, world: World, blend: number, aspect: number): Partial<Eye> {
  const { headTurn, health, shape } = guardian;
  const { x, y, heading } = blendedPose(guardian, blend);
  const degrees = clamp(world.parameters['sight.cone'] + LENS.margin, LENS.least, LENS.most);
  const spreadX = Math.tan((degrees * DEGREE) / 2);
  return {
    x,
    y,
    z: health > 0 ? shape.eye : FALLEN,
    heading: heading + headTurn,
    pitch: 0,
    roll: 0,
    spreadX,
    spreadY: spreadX / aspect,
  };
}
