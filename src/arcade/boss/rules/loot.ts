// Loot: coins, wine that gives back a heart, and the two gifts that open the later phases.
import { distance, TURN, type Vector } from '../../../core/math.ts';
import { overlaps } from '../../../core/tile-collider.ts';
import { ticksIn } from '../../../core/time.ts';
import { createMover, type Duel, emit, LAYER, type Loot, type LootKind } from './duel.ts';
import { launch, slide, walkToward } from './movement.ts';

/** Loot cannot be taken while it is still in the air, so that the player sees what fell. */
export const LOOT_FLIGHT_TICKS = 30;
/** Pixels a tick. */
const PULL_SPREAD = 12;

export function dropLoot(duel: Duel, kind: LootKind, at: Readonly<Vector>): void {
  const loot: Loot = { ...createMover(at, 8, 8, LAYER.none), kind, age: 0 };
  launch(loot, duel.random.between(0, TURN), duel.random.between(0.6, 1.8) * duel.tuning.knockbackSpeed);
  duel.loot.push(loot);
}

/** Returns whether the loot still lies there. Only coins vanish, and wine waits until it is needed. */
export function stepLoot(duel: Duel, loot: Loot): boolean {
  const { hero, tuning } = duel;
  slide(duel, loot);
  if (++loot.age < LOOT_FLIGHT_TICKS || (loot.kind === 'wine' && hero.hearts >= tuning.heroHearts))
    return true;
  // The hoard lies for a moment, then the pull spreads over the whole floor.
  const spread =
    duel.boss.state === 'fall' ? Math.max(0, duel.boss.ticks - 2 * LOOT_FLIGHT_TICKS) * PULL_SPREAD : 0;
  if (distance(loot, hero) < tuning.lootPullRange + spread) {
    walkToward(duel, loot, hero, tuning.lootPullSpeed);
  }
  if (!overlaps(loot, hero)) return loot.kind !== 'coin' || loot.age < ticksIn(tuning.lootSeconds);

  if (loot.kind === 'wine') hero.hearts++;
  else if (loot.kind !== 'coin') hero[loot.kind] = true;
  emit(duel, loot.kind, loot, loot.kind === 'coin' ? tuning.pointsPerCoin : 0);
  return false;
}
