// The sword: it cuts foes, and sends shots back at the Minotaur.
import { angleBetween, DEGREE, distance, headingTo } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { hurtBoss, hurtMinion } from './damage.ts';
import { type Duel, emit, type Mover, type Shot } from './duel.ts';
import { launch } from './movement.ts';

/** The place in a run of swings that holds the heavy one. */
export const HEAVY_SWING = 2;

export function swordReach({ hero, tuning }: Duel): number {
  return tuning.swordReach * (hero.blade ? tuning.bladeFactor : 1);
}

/** The distance from the hero to the edge of `target`. */
export function gapTo({ hero }: Duel, target: Mover): number {
  return distance(hero, target) - target.halfWidth;
}

/** A shot must first have left the Minotaur, or standing under him would return them all. */
export function canParry({ boss }: Duel, shot: Shot): boolean {
  return !shot.returned && distance(shot, boss) > 2 * boss.halfWidth;
}

/** Eight directions are too coarse to aim with, so a swing turns to the nearest foe or shot in reach. */
export function startSwing(duel: Duel): void {
  const { hero, tuning } = duel;
  hero.combo = hero.sinceSwing <= ticksIn(tuning.comboSeconds) ? (hero.combo + 1) % (HEAVY_SWING + 1) : 0;
  hero.swingWanted = hero.sinceSwing = 0;
  hero.struck.clear();
  let nearest: Mover = duel.boss;
  for (const minion of duel.minions) if (gapTo(duel, minion) < gapTo(duel, nearest)) nearest = minion;
  for (const shot of duel.shots)
    if (canParry(duel, shot) && gapTo(duel, shot) < gapTo(duel, nearest)) nearest = shot;
  hero.aim = gapTo(duel, nearest) <= swordReach(duel) ? headingTo(hero, nearest) : hero.heading;
  emit(duel, hero.combo === HEAVY_SWING ? 'heavySwing' : 'swing', hero);
}

export function sweepSword(duel: Duel): void {
  const { hero, boss, tuning } = duel;
  const damage = hero.combo === HEAVY_SWING ? tuning.heavyDamage : tuning.swordDamage;
  if (strikes(duel, boss)) hurtBoss(duel, damage, hero);
  for (const minion of duel.minions) if (strikes(duel, minion)) hurtMinion(duel, minion, damage, hero);
  for (const shot of duel.shots) {
    if (!canParry(duel, shot) || !strikes(duel, shot)) continue;
    shot.returned = true;
    launch(shot, headingTo(shot, boss), tuning.returnedSpeed);
    duel.tally.parries++;
    emit(duel, 'parry', shot);
  }
}

/** True once in a swing for each thing that its arc covers. */
function strikes(duel: Duel, target: Mover): boolean {
  const { hero, tuning } = duel;
  if (gapTo(duel, target) > swordReach(duel) || hero.struck.has(target)) return false;
  if (Math.abs(angleBetween(hero.aim, headingTo(hero, target))) > tuning.swordDegrees * DEGREE) return false;
  hero.struck.add(target);
  return true;
}
