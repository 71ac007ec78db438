// A camera that eases after the hero, looks ahead of him, and does not bob with each jump.
import { clamp, lerp, type Vector } from '../../../core/math.ts';
import type { Size } from '../../kit/letterbox.ts';
import { TILE } from '../rules/tuning.ts';
import type { World } from '../rules/world.ts';

export const FIELD = { width: 24 * TILE, height: 13.5 * TILE, narrowest: 13.5 * TILE };

/** It looks this many seconds ahead of a running hero, on top of a lead in pixels. */
const LOOK_AHEAD = 0.42;
const LEAD = 50;
/** However fast he runs, this many pixels show behind him. */
const BEHIND = 2 * TILE;
/** Where the hero's footing sits on screen, and how far he may rise from it before the camera does. */
const FOOTING_HEIGHT = 280;
const FREE_RISE = 135;
/** Rates, a second, at which it closes the gap. */
const FOLLOW_X = 6;
const FOLLOW_Y = 5.5;
const TURN_ROUND = 2.2;

/** Returns what moves the stage's camera for a hero drawn at (x, y). It starts on him. */
export function followHero(
  stage: { readonly camera: Vector; readonly view: Size },
  { hero, level }: World,
): (x: number, y: number, seconds: number) => void {
  const { camera } = stage;
  let ahead = LEAD;
  let footing = hero.shape.y;
  const follow = (x: number, y: number, seconds: number): void => {
    const share = (rate: number): number => 1 - Math.exp(-rate * seconds);
    ahead = lerp(ahead, hero.runner.facing * LEAD + hero.body.vx * LOOK_AHEAD, share(TURN_ROUND));
    footing = hero.body.resting || hero.runner.balloon > 0 ? y : clamp(footing, y, y + FREE_RISE);
    const falling = y >= footing ? Math.max(0, hero.body.vy) / 6 : 0;
    const { width } = stage.view;
    const centre = x + clamp(ahead, BEHIND - width / 2, width / 2 - BEHIND);
    const left = clamp(centre - width / 2, 0, Math.max(0, level.columns * TILE - width));
    const top = Math.min(Math.max(0, footing + falling - FOOTING_HEIGHT), level.rows * TILE - FIELD.height);
    camera.x = lerp(camera.x, left, share(FOLLOW_X));
    camera.y = lerp(camera.y, top, share(FOLLOW_Y));
  };
  follow(hero.shape.x, hero.shape.y, Infinity);
  return follow;
}
