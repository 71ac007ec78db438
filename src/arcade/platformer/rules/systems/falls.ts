// Spikes and the sea, and coming back from them.
import { ticksIn } from '../../../../core/time.ts';
import { LAYER, NOBODY, type With } from '../components.ts';
import { TILE } from '../tuning.ts';
import { bottomOf, emit, terrainAtPoint, type World } from '../world.ts';

/** Spikes hurt over less than they seem to cover: this much of their tile's height and the hero's width. */
const SPIKE_HEIGHT = 14;
const SPIKE_HALF_WIDTH = 4;

export function meetHazards(world: World): void {
  const { shape, runner } = world.hero;
  for (const entity of world.bodies) {
    const { x, y, layer } = entity.shape;
    if (layer !== LAYER.crate || terrainAtPoint(world, x, y) !== 'sea') continue;
    emit(world, 'splash', x, y);
    place(world, entity, entity.home.x, entity.home.y);
  }
  if (runner.fallen > 0) {
    if (--runner.fallen === 0) comeBack(world);
  } else if (terrainAtPoint(world, shape.x, shape.y) === 'sea') fell(world, 'splash');
  else if (
    touchesSpikes(world, shape.x - SPIKE_HALF_WIDTH) ||
    touchesSpikes(world, shape.x + SPIKE_HALF_WIDTH)
  ) {
    fell(world, 'hurt');
  }
}

function touchesSpikes(world: World, x: number): boolean {
  const { shape } = world.hero;
  const feet = bottomOf(shape) - 1;
  const head = shape.y - shape.halfHeight + 1;
  return (
    (terrainAtPoint(world, x, feet) === 'spikes' && feet % TILE > TILE - SPIKE_HEIGHT) ||
    (terrainAtPoint(world, x, head) === 'hangingSpikes' && head % TILE < SPIKE_HEIGHT)
  );
}

/** Takes the hero out of play for a moment. */
export function fell(world: World, cause: 'hurt' | 'splash'): void {
  const { shape, runner } = world.hero;
  if (runner.fallen > 0) return;
  runner.fallen = ticksIn(world.tuning.respawnSeconds);
  runner.balloon = 0;
  shape.layer = LAYER.none;
  world.falls++;
  emit(world, cause, shape.x, shape.y);
}

/** The crates beyond the checkpoint go home too, so that no puzzle stays spoilt. */
function comeBack(world: World): void {
  const { hero } = world;
  const { home, shape } = world.entities[hero.runner.checkpoint];
  for (const entity of world.bodies) {
    if (entity.shape.layer === LAYER.crate && entity.home.x > home.x)
      place(world, entity, entity.home.x, entity.home.y);
  }
  hero.shape.layer = LAYER.hero;
  Object.assign(hero.runner, { jumpWanted: 0, grace: 0, jumping: false });
  place(world, hero, home.x, home.y + shape.halfHeight - hero.shape.halfHeight);
  emit(world, 'return', hero.shape.x, hero.shape.y);
}

function place(world: World, { shape, body }: With<'body'>, x: number, y: number): void {
  Object.assign(shape, { x, y, lastX: x, lastY: y });
  Object.assign(body, { vx: 0, vy: 0, resting: false, support: NOBODY });
  world.collider.sort();
}
