// What flies and what falls: the Minotaur's shots, and the stones that he shakes from the roof.
import { clamp, cos, distance, sin, TURN, type Vector } from '../../../core/math.ts';
import { overlaps } from '../../../core/tile-collider.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { FLOOR } from './arena.ts';
import { hurtBoss, woundHero } from './damage.ts';
import { createMover, type Duel, emit, LAYER, type Shot, type Stone } from './duel.ts';
import { launch } from './movement.ts';

export function fireShot(duel: Duel, from: Readonly<Vector>, heading: number): void {
  const { shotRadius, shotSpeed } = duel.tuning;
  const shot = Object.assign(createMover(duel.boss, shotRadius, shotRadius, LAYER.none), { returned: false });
  // It travels out from the Minotaur, so that it never starts inside a wall.
  duel.collider.move(shot, from.x - shot.x, from.y - shot.y, 1, LAYER.none);
  launch(shot, heading, shotSpeed[duel.boss.phase]);
  duel.shots.push(shot);
  emit(duel, 'shot', shot);
}

/** Returns whether the shot flies on. */
export function stepShot(duel: Duel, shot: Shot): boolean {
  const { horizontal, vertical } = duel.collider.move(shot, shot.vx, shot.vy, TICK_SECONDS, LAYER.none);
  const hits = shot.returned ? hitsBoss(duel, shot) : overlaps(shot, duel.hero) && woundHero(duel, shot);
  if (!hits && !horizontal && !vertical) return true;
  emit(duel, 'shotSpent', shot);
  return false;
}

function hitsBoss(duel: Duel, shot: Shot): boolean {
  if (!overlaps(shot, duel.boss)) return false;
  hurtBoss(duel, duel.tuning.returnedDamage, shot);
  return true;
}

/** Stones fall around the hero, each on a spot that its shadow marks. */
export function dropStones({ boss, hero, tuning, random, stones }: Duel): void {
  const { stoneRadius, stoneScatter, stoneFallSeconds, stonesPerBlow } = tuning;
  for (let stone = 0; stone < stonesPerBlow[boss.phase]; stone++) {
    const heading = random.between(0, TURN);
    const away = random.between(0, stoneScatter);
    stones.push({
      x: clamp(hero.x + cos(heading) * away, FLOOR.left + stoneRadius, FLOOR.right - stoneRadius),
      y: clamp(hero.y + sin(heading) * away, FLOOR.top + stoneRadius, FLOOR.bottom - stoneRadius),
      ticksLeft: ticksIn(stoneFallSeconds * (1 + stone / 8)),
    });
  }
}

/** Returns whether the stone is still falling. */
export function stepStone(duel: Duel, stone: Stone): boolean {
  if (--stone.ticksLeft > 0) return true;
  if (distance(stone, duel.hero) < duel.tuning.stoneRadius) woundHero(duel, stone);
  emit(duel, 'stone', stone);
  return false;
}
