// The systems that add forces to bodies, and the one that turns their sum into velocity.
import { clamp } from '../../../../core/math.ts';
import { TICK_SECONDS } from '../../../../core/time.ts';
import { MOVABLE, NOBODY, type With } from '../components.ts';
import { isSolid } from '../level.ts';
import type { Ground } from '../tuning.ts';
import { bottomOf, emit, terrainAtPoint, type World } from '../world.ts';

export function addGravity({ bodies, tuning }: World): void {
  for (const { body } of bodies) body.forceY += body.mass * tuning.gravity;
}

/** What a resting body stands on: the tile under its middle or, over an edge, under either side. */
export function groundUnder(world: World, { shape, body }: With<'body'>): Ground {
  if (body.support !== NOBODY) return 'stone';
  const y = bottomOf(shape) + 1;
  let terrain = terrainAtPoint(world, shape.x, y);
  if (!isSolid(terrain)) terrain = terrainAtPoint(world, shape.x - shape.halfWidth, y);
  if (!isSolid(terrain)) terrain = terrainAtPoint(world, shape.x + shape.halfWidth, y);
  return terrain === 'ice' || terrain === 'sand' ? terrain : 'stone';
}

export function addFriction(world: World): void {
  for (const entity of world.bodies) {
    const { body } = entity;
    if (body.resting)
      body.forceX -= world.tuning.grounds[groundUnder(world, entity)].friction * body.mass * body.vx;
  }
}

/** Wind pushes all bodies alike, so it flings the light ones and hardly stirs the heavy. */
export function addWind(world: World): void {
  const { windDrag, windSpeed, updraftSpeed } = world.tuning;
  for (const { shape, body } of world.bodies) {
    const wind = terrainAtPoint(world, shape.x, shape.y);
    if (wind === 'windLeft') body.forceX += windDrag * (-windSpeed - body.vx);
    else if (wind === 'windRight') body.forceX += windDrag * (windSpeed - body.vx);
    else if (wind === 'updraft') body.forceY += windDrag * (-updraftSpeed - body.vy);
  }
}

/** A raft's balloons carry its own weight and draw it home. Whatever rests on it weighs it down. */
export function addBuoyancy({ bodies, entities, tuning }: World): void {
  for (const { shape, body, home, floater } of bodies) {
    if (floater)
      body.forceY +=
        floater.stiffness * (home.y - shape.y) - floater.drag * body.vy - body.mass * tuning.gravity;
    const support = body.support === NOBODY ? undefined : entities[body.support];
    if (support?.floater && support.body) support.body.forceY += body.mass * tuning.gravity;
  }
}

/** A spring stops a body's fall and adds its impulse, within one tick: the lighter, the higher. */
export function addSprings(world: World): void {
  for (const { shape, spring } of world.springs) {
    for (const { entity } of world.collider.overlapping(shape, MOVABLE)) {
      const { body, runner } = world.entities[entity];
      if (!body || body.vy < 0) continue;
      body.forceY -= (spring.impulse + body.mass * body.vy) / TICK_SECONDS;
      body.resting = false;
      if (runner) Object.assign(runner, { jumping: false, grace: 0 });
      spring.firedAt = world.ticks;
      emit(world, 'spring', shape.x, shape.y);
    }
  }
}

/** The force system: a = F ÷ m, then the sum is cleared. It runs before collisions are looked for. */
export function applyForces({ bodies, tuning: { topSpeed } }: World): void {
  for (const { body } of bodies) {
    body.vx = clamp(body.vx + (body.forceX / body.mass) * TICK_SECONDS, -topSpeed, topSpeed);
    body.vy = clamp(body.vy + (body.forceY / body.mass) * TICK_SECONDS, -topSpeed, topSpeed);
    body.forceX = body.forceY = 0;
  }
}
