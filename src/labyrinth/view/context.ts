// What the scene lends to everything drawn in it, so that actors and scenery share one eye, one light
// and one fog. Places are in the rules' terms: x and y in cells, z above the floor. In Babylon that
// point is (x, z, -y).
import type { Scene } from '@babylonjs/core/scene';
import { angleBetween, lerp } from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import type { Body, Pose } from '../rules/body.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { World } from '../rules/world.ts';
import type { Atmosphere } from './atmosphere.ts';
import type { Nearby } from './nearby.ts';
import type { Colour, Palette } from './palette.ts';

/** Where this frame is seen from, with bob, shake and the mouse's latest turn. */
export interface Eye {
  /** The guardian that a replay is seen through, if it is not seen through the hunter. */
  readonly guardian: Guardian | undefined;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Radians: 0 along +x, rising toward +y. */
  readonly heading: number;
  /** Radians above the horizon. */
  readonly pitch: number;
  /** Radians that the head leans to the right. */
  readonly roll: number;
  /** Radians of walking, π for each footfall, for whatever sways in step. */
  readonly stride: number;
  /** How briskly the hunter moves: 0 at rest, 1 at a walk. */
  readonly pace: number;
  /** Tangents of half the field of view, across and up. */
  readonly spreadX: number;
  readonly spreadY: number;
}

/** Each frame the scene moves the eye and finds what is in view before anything is drawn. */
export interface ViewContext {
  readonly scene: Scene;
  readonly world: World;
  readonly eye: Eye;
  readonly palette: Palette;
  readonly atmosphere: Atmosphere;
  readonly nearby: Nearby;
  /** The moment shown: its share of the way between two ticks, and seconds of play since the last frame and in all. */
  readonly now: Readonly<{ blend: number; step: number; time: number }>;
  /** The height of a pixel, in cells, for each cell that it is from the eye. */
  readonly pixelSpan: () => number;
  /** Whether something up to a cell wide that stands at this point may show in this frame. */
  readonly inView: (x: number, y: number) => boolean;
  /** Writes the baked light at a point into `out`. It multiplies a colour: about 0.3 in the dark, 1.2 by a torch. */
  readonly lightAt: (x: number, y: number, out: Colour) => Colour;
}

/** Seconds from the tick `then` to the moment shown. */
export function ageOf({ world, now }: ViewContext, then: number): number {
  return (world.tick - then + now.blend) * TICK_SECONDS;
}

/** How far a task or a gesture has got at a tick, from 0 to 1. */
export function progressOf(
  { startedAt, endsAt }: { startedAt: number; endsAt: number },
  tick: number,
): number {
  return Math.min(1, (tick - startedAt) / Math.max(1, endsAt - startedAt));
}

/** Where a body is shown, `blend` of the way from the tick before to the latest. */
export function blendedPose({ previous, x, y, heading }: Body, blend: number): Pose {
  return {
    x: lerp(previous.x, x, blend),
    y: lerp(previous.y, y, blend),
    heading: previous.heading + angleBetween(previous.heading, heading) * blend,
  };
}
