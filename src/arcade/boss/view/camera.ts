// Pans along the arena where the screen shows only part of it, as on an upright phone.
import { clamp, lerp } from '../../../core/math.ts';
import { ARENA } from '../rules/arena.ts';

const ARENA_WIDTH = ARENA.columns * ARENA.tileSize;
/** Pixels always shown behind the hero: more than a serpent's lunge or a blow of the axe can cover. */
const HERO_ROOM = 130;
/** The rate, a second, at which it closes the gap. */
const FOLLOW = 7;

/** Where a view so wide, whose left edge was at `left`, has got to after `seconds`. It makes for midway between the two. */
export function pan(left: number, width: number, heroX: number, bossX: number, seconds: number): number {
  const eased = lerp(left, (heroX + bossX - width) / 2, 1 - Math.exp(-FOLLOW * seconds));
  return clamp(clamp(eased, heroX + HERO_ROOM - width, heroX - HERO_ROOM), 0, ARENA_WIDTH - width);
}
