// What a hit does to the hero, to the Minotaur and to a minion.
import { headingTo, type Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { type Boss, type Duel, emit, type Minion } from './duel.ts';
import { launch } from './movement.ts';

export function isHeroSafe({ hero, tuning }: Duel): boolean {
  return hero.sinceHurt < ticksIn(tuning.graceSeconds) || hero.sinceDash < ticksIn(tuning.dashSafeSeconds);
}

/** Takes a heart and throws the hero away from `source`. Returns false if he could not be hurt. */
export function woundHero(duel: Duel, source: Readonly<Vector>): boolean {
  const { hero, tuning } = duel;
  if (isHeroSafe(duel) || duel.boss.health <= 0) return false;
  hero.hearts--;
  hero.sinceHurt = 0;
  launch(hero, headingTo(source, hero), tuning.knockbackSpeed);
  duel.tally.wounds++;
  emit(duel, 'wound', hero);
  return true;
}

export function canHurtBoss(boss: Boss): boolean {
  return boss.health > 0 && boss.state !== 'roar';
}

export function hurtBoss(duel: Duel, damage: number, source: Readonly<Vector>): void {
  const { boss, tuning } = duel;
  if (!canHurtBoss(boss)) return;
  const dealt = Math.min(boss.health, boss.state === 'idle' ? damage * tuning.openFactor : damage);
  const heavy = dealt > tuning.swordDamage;
  boss.health -= dealt;
  boss.sinceHurt = 0;
  // Only an idle Minotaur gives ground: an attack stays where it was announced.
  if (boss.state === 'idle') launch(boss, headingTo(source, boss), tuning.knockbackSpeed / 4);
  emit(duel, heavy ? 'heavyHit' : 'hit', boss, dealt * tuning.pointsPerDamage);
}

/** A hit also breaks off the minion's attack. */
export function hurtMinion(duel: Duel, minion: Minion, damage: number, source: Readonly<Vector>): void {
  minion.health -= damage;
  minion.sinceHurt = 0;
  minion.state = 'rest';
  minion.ticks = 0;
  launch(minion, headingTo(source, minion), duel.tuning.knockbackSpeed * 0.6);
  emit(duel, 'hit', minion);
}
