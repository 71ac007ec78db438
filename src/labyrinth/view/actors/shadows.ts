// A guardian throws its shadow away from the strongest light on it: along the floor, and up the wall that it meets.
// The shadow shows even where its owner does not, and so warns of who is round a corner.
import { clamp, distance, lerp, nearestFirst, type Vector } from '../../../core/math.ts';
import { STRIDE } from '../../rules/body.ts';
import type { Point } from '../../rules/events.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { carriedLights, type Glow } from '../../rules/guardians/lamps.ts';
import { lightFrom } from '../../rules/light/source.ts';
import { castRay, type RayHit } from '../../rules/space/sight.ts';
import type { World } from '../../rules/world.ts';
import { EDGE_LIGHT } from '../scenery/pools.ts';
import { isMasonry } from '../scenery/visible-cells.ts';
import type { ActorContext } from './actor-context.ts';
import type { Tint } from './colours.ts';
import { ease } from './curves.ts';
import { SPRITE } from './sprite-atlas.ts';

/** So many guardians have one, within so many cells of the eye. */
const MOST = 10;
const RANGE = 20;
const SHADE: Tint = [0.015, 0.015, 0.05];
const DARKEST = 0.7;
/** Cells kept from the floor, and from a wall, which clears its pilasters. */
const GAP = { floor: 0.016, wall: 0.07 } as const;

/** A part of a figure, from the bottom up: a share of its height, then its left and right edges, in radii. */
type Outline = readonly (readonly [up: number, left: number, right: number])[];

const BODY: Outline = [
  [0.38, -0.66, 0.66],
  [0.55, -0.42, 0.42],
  [0.75, -0.9, 0.9],
  [0.81, -0.2, 0.2],
  [0.86, -0.34, 0.34],
  [0.95, -0.32, 0.32],
  [1.06, -0.03, 0.03],
];

/** For a kind that is hardly taller than it is wide. */
const BEAST: Outline = [
  [0.38, -0.7, 0.7],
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
  const pull = { x: 0, y: 0 };
  let [total, gaps] = [0, 0];
  for (const source of lights) {
    if (Math.abs(source.x - place.x) > source.radius || Math.abs(source.y - place.y) > source.radius)
      continue;
    const gap = distance(source, place);
    // Squared, so that the strongest decides, and yet hands over to the next without a jump.
    const weight = (lightFrom(terrain, source, place.x, place.y) * ease(gap, 0.3, 1)) ** 2;
    if (weight === 0) continue;
    pull.x += (weight * (place.x - source.x)) / gap;
    pull.y += (weight * (place.y - source.y)) / gap;
    total += weight;
    gaps += weight * gap;
  }
  const size = distance(pull, { x: 0, y: 0 });
  const strength = ease(Math.sqrt(size), EDGE_LIGHT / 2, EDGE_LIGHT * 1.5);
  if (strength === 0) return undefined;
  return { way: { x: pull.x / size, y: pull.y / size }, stretch: clamp(gaps / total, 0.9, 2.4), strength };
}

const near: Guardian[] = [];
const hit: RayHit = { cell: 0, normalX: 0, normalY: 0 };

export function drawShadows(context: ActorContext): void {
  const { world, eye, nearby, now } = context;
  const carried = carriedLights(world, eye, RANGE);
  const lights = carried.length > 0 ? [...nearby.lights, ...carried] : nearby.lights;
  for (const guardian of nearestFirst(eye, world.crowd.near(eye.x, eye.y, RANGE, near)).slice(0, MOST)) {
    const cast = castAt(world, lights, guardian);
    const { previous, x, y } = guardian;
    if (cast)
      drawShadow(context, guardian, lerp(previous.x, x, now.blend), lerp(previous.y, y, now.blend), cast);
  }
}

function drawShadow(context: ActorContext, guardian: Guardian, x: number, y: number, cast: Cast): void {
  const { world, sprites, eye, inView } = context;
  const { way, stretch } = cast;
  const { height, radius } = guardian.shape;
  const full = height * stretch * 1.1;
  const free = full * Math.min(1, castRay(world.terrain, x, y, x + way.x * full, y + way.y * full, hit));
  if (![0, 0.5, 0.95].some((share) => inView(x + way.x * free * share, y + way.y * free * share))) return;
  const climbs = free < full && isMasonry(world.terrain.tiles[hit.cell]);
  const fold = free / stretch;

  const onFloor = (z: number, aside: number): Point => {
    const [ahead, right] = [z * stretch, aside * (1 + 0.2 * z * stretch)];
    return { x: x + way.x * ahead - way.y * right, y: y + way.y * ahead + way.x * right, z: GAP.floor };
  };
  const onWall = (z: number, aside: number): Point => {
    const right = aside * (1 + 0.2 * free);
    return {
      x: x + way.x * free + hit.normalX * GAP.wall + hit.normalY * right,
      y: y + way.y * free + hit.normalY * GAP.wall - hit.normalX * right,
      z: (z - fold) * 1.6,
    };
  };
  const trace = (outline: Outline, project: typeof onFloor, from: number, to: number): void => {
    for (let row = 1; row < outline.length; row++) {
      const [below, above] = [outline[row - 1], outline[row]];
      const [low, high] = [Math.max(from, below[0] * height), Math.min(to, above[0] * height)];
      const edge = (z: number, side: 1 | 2): Point =>
        project(z, radius * lerp(below[side], above[side], (z / height - below[0]) / (above[0] - below[0])));
      if (low < high) sprites.polygon([edge(low, 1), edge(low, 2), edge(high, 2), edge(high, 1)]);
    }
  };

  const stride =
    Math.min(1, guardian.speed) * 0.35 * Math.abs(Math.sin((guardian.walked / STRIDE.guardian) * Math.PI));
  const legs = [-1, 1].map((side): Outline => [
    [0, side * (0.2 + stride), side * (0.42 + stride)],
    [BODY[0][0], side * 0.08, side * 0.52],
  ]);
  sprites.ink(
    SPRITE.square,
    SHADE,
    1,
    DARKEST * cast.strength * ease(distance(guardian, eye), RANGE, RANGE - 5),
  );
  for (const outline of [...legs, height < 3 * radius ? BEAST : BODY]) {
    trace(outline, onFloor, 0, fold);
    if (climbs) trace(outline, onWall, fold, Infinity);
  }
}
