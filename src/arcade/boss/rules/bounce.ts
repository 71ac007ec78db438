// Bounce: the Minotaur charges from wall to wall, faster on each leg. Only tiles turn him.
import { cos, sin, TURN } from '../../../core/math.ts';
import { overlaps } from '../../../core/tile-collider.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { woundHero } from './damage.ts';
import { type BossState, type Duel, emit, LAYER } from './duel.ts';
import { dropStones } from './hazards.ts';
import { advance } from './movement.ts';

export function startBounce({ boss, tuning, random }: Duel): void {
  boss.bounce.count = 0;
  boss.bounce.factor = 1;
  boss.bounce.speed = tuning.bounceSpeed * boss.bounce.factor;
  boss.heading = random.between(0, TURN);
}

export function stepBounce(duel: Duel): BossState | undefined {
  const { boss, tuning } = duel;
  const { bounce } = boss;
  if (wouldHit(duel)) {
    emit(duel, 'crash', boss);
    dropStones(duel);
    if (bounce.count >= tuning.bounceTurns) return 'waypoint';
    bounce.speed = tuning.bounceSpeed * bounce.factor;
    for (let tries = 0; tries < tuning.bounceTries; tries++) {
      boss.heading = duel.random.between(0, TURN);
      if (!wouldHit(duel)) break;
    }
    bounce.factor += tuning.bounceFactorStep;
    bounce.count++;
  }
  advance(duel, boss, bounce.speed, LAYER.none);
  if (overlaps(boss, duel.hero)) woundHero(duel, boss);
  return undefined;
}

function wouldHit({ boss, collider }: Duel): boolean {
  const vx = cos(boss.heading) * boss.bounce.speed;
  const vy = sin(boss.heading) * boss.bounce.speed;
  const { horizontal, vertical } = collider.query(boss, vx, vy, TICK_SECONDS, LAYER.none);
  return horizontal || vertical;
}
