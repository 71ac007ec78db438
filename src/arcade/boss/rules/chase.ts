// Chase: the Minotaur heads for the hero and, once near, brings his axe down on a marked spot.
import { cos, distance, headingTo, sin, TURN } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { woundHero } from './damage.ts';
import { type Duel, emit } from './duel.ts';
import { dropStones, fireShot } from './hazards.ts';
import { walkToward } from './movement.ts';

/** The value of `boss.axe` at which the blow lands. */
export function axeBlowTick({ boss, tuning }: Duel): number {
  return ticksIn(tuning.axeWindUpSeconds[boss.phase]);
}

/** `ticksLeft` is what remains of the chase: he starts no blow that he could not finish. */
export function stepChase(duel: Duel, ticksLeft: number): undefined {
  const { boss, hero, tuning } = duel;
  if (boss.axe >= 0) {
    boss.axe++;
    if (boss.axe === axeBlowTick(duel)) strike(duel);
    if (boss.axe >= axeBlowTick(duel) + ticksIn(tuning.axeRecoverySeconds[boss.phase])) boss.axe = -1;
  } else if (distance(boss, hero) > tuning.axeRange) {
    walkToward(duel, boss, hero, tuning.chaseSpeed[boss.phase]);
  } else if (ticksLeft > axeBlowTick(duel)) {
    const reach = Math.min(tuning.axeDistance, distance(boss, hero));
    boss.heading = headingTo(boss, hero);
    boss.target.x = boss.x + cos(boss.heading) * reach;
    boss.target.y = boss.y + sin(boss.heading) * reach;
    boss.axe = 0;
    emit(duel, 'axeRaised', boss);
  }
}

function strike(duel: Duel): void {
  const { boss, hero, tuning } = duel;
  emit(duel, 'axeBlow', boss.target);
  if (distance(boss.target, hero) < tuning.axeRadius) woundHero(duel, boss);
  dropStones(duel);
  const shots = tuning.shotsPerBlow[boss.phase];
  for (let shot = 0; shot < shots; shot++)
    fireShot(duel, boss.target, boss.heading + (TURN * (shot + 0.5)) / shots);
}
