// What happens when the hero touches a coin, a checkpoint, a balloon, a crab or the exit.
import { ticksIn } from '../../../../core/time.ts';
import { type Entity, LAYER } from '../components.ts';
import { bottomOf, emit, type World } from '../world.ts';
import { fell } from './falls.ts';

/** A taken balloon grows back this soon, so that a flight can be tried again. */
const BALLOON_BACK_SECONDS = 2;

export function isSpent(world: World, { trigger }: Entity): boolean {
  return trigger !== undefined && trigger.spentUntil > world.ticks;
}

export function touchTriggers(world: World): void {
  if (world.hero.runner.fallen > 0) return;
  for (const shape of world.collider.overlapping(world.hero.shape, LAYER.trigger)) {
    const entity = world.entities[shape.entity];
    if (entity.trigger && !isSpent(world, entity))
      entity.trigger.spentUntil = world.ticks + touch(world, entity);
  }
}

/** Returns the ticks for which the trigger is spent. */
function touch(world: World, { kind, shape }: Entity): number {
  const { body, runner, shape: hero } = world.hero;
  switch (kind) {
    case 'coin':
      world.coins++;
      emit(world, 'coin', shape.x, shape.y);
      return Infinity;
    case 'checkpoint':
      runner.checkpoint = shape.entity;
      emit(world, 'checkpoint', shape.x, bottomOf(shape));
      return Infinity;
    case 'balloon':
      runner.balloon = ticksIn(world.tuning.balloonSeconds);
      runner.jumping = false;
      emit(world, 'balloon', shape.x, shape.y);
      return ticksIn(BALLOON_BACK_SECONDS);
    case 'crab':
      // From above, the hero wins.
      if (hero.y <= hero.lastY || hero.lastY + hero.halfHeight > shape.y) {
        fell(world, 'hurt');
        return 0;
      }
      body.vy = -world.tuning.stompSpeed;
      runner.jumping = false;
      emit(world, 'stomp', shape.x, shape.y);
      return Infinity;
    default:
      world.outcome = 'won';
      emit(world, 'exit', shape.x, shape.y);
      return Infinity;
  }
}
