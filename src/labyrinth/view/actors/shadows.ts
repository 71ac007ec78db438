// A guardian throws its shadow away from the strongest light on it: along the floor, and up the wall that it meets.
// The shadow shows even where its owner does not, and so warns of who is round a corner.
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { truncate } from '../../../core/lists.ts';
import { clamp, distance, length, lerp, nearestFirst, type Vector } from '../../../core/math.ts';
import { STRIDE } from '../../rules/body.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { carriedLights, type Glow } from '../../rules/guardians/lamps.ts';
import { lightFrom } from '../../rules/light/source.ts';
import { castRay, type RayHit } from '../../rules/space/sight.ts';
import type { World } from '../../rules/world.ts';
import { blendedPose } from '../context.ts';
import { EDGE_LIGHT } from '../scenery/pools.ts';
import { isMasonry } from '../scenery/visible-cells.ts';
import type { ActorContext } from './actor-context.ts';
import type { Tint } from './colours.ts';
import { ease } from './curves.ts';
import { SPRITE } from './sprite-atlas.ts';
import type { Sprites } from './sprites.ts';

/** So many guardians have one, within so many cells of the eye. */
const MOST = 10;
const RANGE = 20;
const SHADE: Tint = [0.015, 0.015, 0.05];
const DARKEST = 0.7;
/** Cells kept from the floor, and from a wall, which clears its pilasters. */
const GAP = { floor: 0.016, wall: 0.07 } as const;

/** It is drawn if any of these shares of the way along it is in view. */
const LOOKED_AT = [0, 0.5, 0.95];

/** A row of a figure's outline: a share of its height, then its left and right edges, in radii. */
type Row = readonly [up: number, left: number, right: number];

/** The legs end here, and are drawn apart. */
const HIPS = 0.38;

const BODY: readonly Row[] = [
  [HIPS, -0.66, 0.66],
  [0.55, -0.42, 0.42],
  [0.75, -0.9, 0.9],
  [0.81, -0.2, 0.2],
  [0.86, -0.34, 0.34],
  [0.95, -0.32, 0.32],
  [1.06, -0.03, 0.03],
];

/** For a kind that is hardly taller than it is wide. */
const BEAST: readonly Row[] = [
  [HIPS, -0.7, 0.7],
  [0.65, -0.85, 0.85],
  [0.85, -0.4, 0.4],
  [1.05, -0.5, 0.5],
];

interface Cast {
  /** The unit vector along which it falls, and its length for each cell of height. */
  readonly way: Vector;
  readonly stretch: number;
  /** From 0 to 1. */
  readonly strength: number;
}

/** How the shadow falls of what stands at a place. One who holds the only light has none. */
export function castAt(
  { terrain }: World,
  lights: readonly Glow[],
  place: Readonly<Vector>,
): Cast | undefined {
  let [pullX, pullY, total, gaps] = [0, 0, 0, 0];
  for (const source of lights) {
    if (Math.abs(source.x - place.x) > source.radius || Math.abs(source.y - place.y) > source.radius)
      continue;
    const gap = distance(source, place);
    // Squared, so that the strongest decides, and yet hands over to the next without a jump.
    const weight = (lightFrom(terrain, source, place.x, place.y) * ease(gap, 0.3, 1)) ** 2;
    if (weight === 0) continue;
    pullX += (weight * (place.x - source.x)) / gap;
    pullY += (weight * (place.y - source.y)) / gap;
    total += weight;
    gaps += weight * gap;
  }
  const size = length(pullX, pullY);
  const strength = ease(Math.sqrt(size), EDGE_LIGHT / 2, EDGE_LIGHT * 1.5);
  if (strength === 0) return undefined;
  return { way: { x: pullX / size, y: pullY / size }, stretch: clamp(gaps / total, 0.9, 2.4), strength };
}

/** A cast from a guardian's feet. It runs `free` cells along the floor, which is `fold` cells up the figure. */
interface Shadow {
  readonly feet: Readonly<Vector>;
  readonly shape: Guardian['shape'];
  readonly cast: Cast;
  readonly free: number;
  readonly fold: number;
  /** It goes on up the wall that `hit` names. */
  readonly climbs: boolean;
}

/** Moves a corner to the shadow of the figure's point that is `z` cells up, and `aside` cells to the right. */
type Projection = (corner: Vector3, shadow: Shadow, z: number, aside: number) => void;

const near: Guardian[] = [];
const hit: RayHit = { cell: 0, normalX: 0, normalY: 0 };
/** Along the rules' axes. */
const corners = Array.from({ length: 4 }, () => new Vector3());

const onFloor: Projection = (corner, { feet, cast: { way, stretch } }, z, aside) => {
  const ahead = z * stretch;
  const right = aside * (1 + 0.2 * ahead);
  corner.set(feet.x + way.x * ahead - way.y * right, feet.y + way.y * ahead + way.x * right, GAP.floor);
};

const onWall: Projection = (corner, { feet, cast: { way }, free, fold }, z, aside) => {
  const right = aside * (1 + 0.2 * free);
  corner.set(
    feet.x + way.x * free + hit.normalX * GAP.wall + hit.normalY * right,
    feet.y + way.y * free + hit.normalY * GAP.wall - hit.normalX * right,
    (z - fold) * 1.6,
  );
};

export function drawShadows(context: ActorContext): void {
  const { world, eye, nearby } = context;
  const carried = carriedLights(world, eye, RANGE);
  const lights = carried.length > 0 ? [...nearby.lights, ...carried] : nearby.lights;
  truncate(nearestFirst(eye, world.crowd.near(eye.x, eye.y, RANGE, near)), MOST);
  for (const guardian of near) {
    const cast = castAt(world, lights, guardian);
    const shadow = cast && layOut(context, guardian, cast);
    if (shadow) drawShadow(context, guardian, shadow);
  }
}

/** Undefined where none of it is in view. */
function layOut({ world, now, inView }: ActorContext, guardian: Guardian, cast: Cast): Shadow | undefined {
  const { way, stretch } = cast;
  const { shape } = guardian;
  const feet = blendedPose(guardian, now.blend);
  const { x, y } = feet;
  const full = shape.height * stretch * 1.1;
  const free = full * Math.min(1, castRay(world.terrain, x, y, x + way.x * full, y + way.y * full, hit));
  if (!LOOKED_AT.some((share) => inView(x + way.x * free * share, y + way.y * free * share)))
    return undefined;
  const climbs = free < full && isMasonry(world.terrain.tiles[hit.cell]);
  return { feet, shape, cast, free, fold: free / stretch, climbs };
}

function drawShadow({ sprites, eye }: ActorContext, guardian: Guardian, shadow: Shadow): void {
  const { speed, walked, shape } = guardian;
  const stride = Math.min(1, speed) * 0.35 * Math.abs(Math.sin((walked / STRIDE.guardian) * Math.PI));
  const cover = DARKEST * shadow.cast.strength * ease(distance(guardian, eye), RANGE, RANGE - 5);
  sprites.ink(SPRITE.square, SHADE, 1, cover);
  for (let side = -1; side <= 1; side += 2)
    drawSlice(
      sprites,
      shadow,
      [0, side * (0.2 + stride), side * (0.42 + stride)],
      [HIPS, side * 0.08, side * 0.52],
    );
  const outline = shape.height < 3 * shape.radius ? BEAST : BODY;
  for (let row = 1; row < outline.length; row++) drawSlice(sprites, shadow, outline[row - 1], outline[row]);
}

/** The part of the figure between two of its rows. The fold may cut it in two. */
function drawSlice(sprites: Sprites, shadow: Shadow, below: Row, above: Row): void {
  const { shape, fold, climbs } = shadow;
  const [bottom, top] = [below[0] * shape.height, above[0] * shape.height];
  if (bottom < fold) sprites.polygon(project(onFloor, shadow, below, above, bottom, Math.min(top, fold)));
  if (climbs && top > fold)
    sprites.polygon(project(onWall, shadow, below, above, Math.max(bottom, fold), top));
}

/** The corners of a slice, from `low` to `high` cells up. They hold until the next call. */
function project(
  onto: Projection,
  shadow: Shadow,
  below: Row,
  above: Row,
  low: number,
  high: number,
): Vector3[] {
  const { height, radius } = shadow.shape;
  for (let corner = 0; corner < 4; corner++) {
    const z = corner < 2 ? low : high;
    const edge = corner === 0 || corner === 3 ? 1 : 2;
    const share = (z / height - below[0]) / (above[0] - below[0]);
    onto(corners[corner], shadow, z, radius * lerp(below[edge], above[edge], share));
  }
  return corners;
}
