// What ships, missiles, bunkers and gifts have in common.
import { TICK_SECONDS } from '../../../core/time.ts';
import { halfHeight, halfWidth, type Shape } from './shape.ts';
import type { Entity, Side } from './state.ts';
import { FIELD } from './tuning.ts';

export function createEntity(side: Side, shape: Shape, x: number, y: number, lives = 1): Entity {
  return { side, shape, x, y, lives, vx: 0, vy: 0 };
}

export const isDead = (entity: Entity): boolean => entity.lives <= 0;

/** Moves it by its velocity. It dies once it has wholly left the field. */
export function travel(entity: Entity): void {
  entity.x += entity.vx * TICK_SECONDS;
  entity.y += entity.vy * TICK_SECONDS;
  const beside = Math.abs(entity.x - FIELD.width / 2) > FIELD.width / 2 + halfWidth(entity);
  const beyond = Math.abs(entity.y - FIELD.height / 2) > FIELD.height / 2 + halfHeight(entity);
  if (beside || beyond) entity.lives = 0;
}
