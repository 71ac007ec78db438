// One tick of the duel, in order.
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import type { Command, Duel, Mover } from './duel.ts';
import { stepShot, stepStone } from './hazards.ts';
import { stepHero } from './hero.ts';
import { stepLoot } from './loot.ts';
import { stepMinion } from './minions.ts';
import { stepMinotaur } from './minotaur.ts';
import { updateAll } from './movement.ts';

export function stepDuel(duel: Duel, command: Command): void {
  duel.events.length = 0;
  remember(duel.hero);
  remember(duel.boss);
  duel.minions.forEach(remember);
  duel.shots.forEach(remember);
  duel.loot.forEach(remember);
  if (duel.outcome !== 'playing') return;

  duel.collider.sort();
  stepHero(duel, command);
  stepMinotaur(duel);
  updateAll(duel, duel.minions, stepMinion);
  updateAll(duel, duel.shots, stepShot);
  updateAll(duel, duel.stones, stepStone);
  updateAll(duel, duel.loot, stepLoot);
  judge(duel);
}

function remember(mover: Mover): void {
  mover.lastX = mover.x;
  mover.lastY = mover.y;
}

/** The clock stops as the Minotaur falls, and the win comes once his hoard has been gathered. */
function judge(duel: Duel): void {
  const { boss, hero, tuning } = duel;
  if (hero.hearts <= 0) duel.outcome = 'lost';
  else if (boss.health > 0) {
    if (++duel.ticks >= ticksIn(tuning.timeLimit)) duel.outcome = 'lost';
  } else if (boss.state === 'fall' && boss.ticks >= ticksIn(tuning.fallSeconds)) {
    const secondsSpared = Math.max(0, Math.floor(tuning.parSeconds - duel.ticks * TICK_SECONDS));
    duel.score += hero.hearts * tuning.pointsPerHeart + secondsSpared * tuning.pointsPerSecond;
    duel.outcome = 'won';
  }
}
