// Moves each body by its velocity, and settles what it meets.
import { TICK_SECONDS } from '../../../../core/time.ts';
import { type Body, LAYER, NOBODY, type Shape, SOLID, type With } from '../components.ts';
import { bottomOf, emit, type World } from '../world.ts';
import { carryRiders } from './decks.ts';

/** A landing slower than this makes no sound. */
const SOFT_LANDING = 250;

export function moveBodies(world: World): void {
  for (const entity of world.bodies) {
    const { shape, body } = entity;
    if (entity.floater) {
      if (world.collider.move(shape, 0, body.vy, TICK_SECONDS, LAYER.none).vertical) body.vy = 0;
      carryRiders(world, shape);
    } else if (shape.layer !== LAYER.none) moveBody(world, entity);
  }
}

function moveBody(world: World, entity: With<'body'>): void {
  const { shape, body, runner } = entity;
  if (runner && !body.resting) nudgePastCorner(world, shape, body);
  const contact = world.collider.move(shape, body.vx, body.vy, TICK_SECONDS, SOLID);
  const beside = contact.horizontalObject && world.entities[contact.horizontalObject.entity].body;
  if (contact.horizontal) body.vx = beside ? shareMomentum(body, beside) : 0;
  if (runner) runner.pushing = contact.horizontal && runner.steering !== 0;

  const wasResting = body.resting;
  body.resting = contact.vertical && body.vy > 0;
  body.support = body.resting && contact.verticalObject ? contact.verticalObject.entity : NOBODY;
  if (!contact.vertical) return;
  if (!wasResting && body.vy > SOFT_LANDING) emit(world, runner ? 'land' : 'thud', shape.x, bottomOf(shape));
  body.vy = 0;
}

/** Two bodies that meet side on go on together, so a heavy crate is slow to push. Returns their speed. */
function shareMomentum(body: Body, other: Body): number {
  if (other.mass === Infinity) return 0;
  // It only caught up with where the other stood: that one is already moving away faster.
  if ((other.vx - body.vx) * body.vx > 0) return body.vx;
  return (other.vx = (body.mass * body.vx + other.mass * other.vx) / (body.mass + other.mass));
}

/** Slides the hero round a corner that he would barely clip: a ceiling's on the way up, a floor's ahead. */
function nudgePastCorner(world: World, shape: Shape, body: Body): void {
  const { horizontal, vertical } = world.collider.query(shape, body.vx, body.vy, TICK_SECONDS, SOLID);
  if (vertical && body.vy < 0) {
    const way = Math.sign(body.vx) || 1;
    if (!tryNudge(world, shape, way, 0, 0, body.vy) && tryNudge(world, shape, -way, 0, 0, body.vy))
      body.vx = 0;
  } else if (horizontal && body.vy >= 0) tryNudge(world, shape, 0, -1, body.vx, 0);
}

/** Shifts `shape` along (wayX, wayY) by the least that frees its move, if that is within a nudge. */
function tryNudge(world: World, shape: Shape, wayX: number, wayY: number, vx: number, vy: number): boolean {
  const { collider, tuning } = world;
  const { x, y } = shape;
  for (let pixels = 0; pixels < tuning.nudge; pixels++) {
    collider.move(shape, wayX, wayY, 1, SOLID);
    const { horizontal, vertical } = collider.query(shape, vx, vy, TICK_SECONDS, SOLID);
    if (!horizontal && !vertical) return true;
  }
  shape.x = x;
  shape.y = y;
  return false;
}
