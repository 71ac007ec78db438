// The Minotaur's mind: a table of states, a warning before each attack, and three phases.
import { DEGREE, distance, headingTo } from '../../../core/math.ts';
import { enterState, pickByWeight, type States, stepMachine } from '../../../core/state-machine.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { WAYPOINTS } from './arena.ts';
import { startBounce, stepBounce } from './bounce.ts';
import { stepChase } from './chase.ts';
import { type BossState, type Duel, emit, LAYER } from './duel.ts';
import { fireShot } from './hazards.ts';
import { dropLoot } from './loot.ts';
import { callMinions } from './minions.ts';
import { launch, slide, walkToward } from './movement.ts';

export const PHASES = 3;
const CHASE_SECONDS = 5;

export const BOSS_STATES: States<BossState, Duel> = {
  decide: { update: (duel) => pickByWeight(BOSS_STATES, duel.random) },
  idle: { weight: 0.5, limit: { seconds: 1, next: 'decide' } },
  waypoint: { limit: { seconds: 5, next: 'decide' }, enter: chooseWaypoint, update: walkToWaypoint },
  chase: {
    weight: 0.5,
    limit: { seconds: CHASE_SECONDS, next: 'waypoint' },
    enter: windUp,
    update: (duel, ticks) => stepChase(duel, ticksIn(CHASE_SECONDS) - ticks),
  },
  shoot: { weight: 0.5, limit: { seconds: 1, next: 'idle' }, enter: windUp, update: fireSpiral },
  minions: {
    weight: 0.5,
    limit: { seconds: 1, next: 'idle' },
    enter: windUp,
    update(duel, ticks): undefined {
      if (ticks === 0) callMinions(duel);
    },
  },
  bounce: {
    weight: 0.5,
    limit: { seconds: 10, next: 'waypoint' },
    enter(duel) {
      windUp(duel);
      startBounce(duel);
    },
    update: stepBounce,
  },
  roar: {
    enter: roar,
    update: (duel, ticks) => (ticks >= ticksIn(duel.tuning.roarSeconds) ? 'decide' : undefined),
  },
  fall: { enter: fall },
};

export function stepMinotaur(duel: Duel): void {
  const { boss, tuning } = duel;
  boss.sinceHurt++;
  const thirdsLost = Math.floor(PHASES * (1 - boss.health / tuning.bossHealth));
  if (boss.health <= 0) {
    if (boss.state !== 'fall') enterState(boss, BOSS_STATES, 'fall', duel);
  } else if (thirdsLost > boss.phase) enterState(boss, BOSS_STATES, 'roar', duel);

  if (boss.state === 'idle') {
    boss.heading = headingTo(boss, duel.hero);
    slide(duel, boss);
  }
  if (boss.windUp > 0) boss.windUp--;
  else stepMachine(boss, BOSS_STATES, duel);
  if (boss.state !== 'chase') boss.axe = -1;
}

function windUp(duel: Duel): void {
  const { boss } = duel;
  boss.heading = headingTo(boss, duel.hero);
  boss.vx = boss.vy = 0;
  boss.windUp = ticksIn(duel.tuning.windUpSeconds[boss.phase]);
  emit(duel, 'windUp', boss);
}

function chooseWaypoint({ boss }: Duel): void {
  const nearest = WAYPOINTS.reduce((best, next) =>
    distance(boss, next) < distance(boss, best) ? next : best,
  );
  Object.assign(boss.target, nearest);
}

function walkToWaypoint(duel: Duel): BossState | undefined {
  const { boss, tuning } = duel;
  if (distance(boss, boss.target) <= tuning.walkSpeed * TICK_SECONDS) return 'idle';
  walkToward(duel, boss, boss.target, tuning.walkSpeed);
  return undefined;
}

function fireSpiral(duel: Duel, ticks: number): undefined {
  const { boss, tuning } = duel;
  const shots = ticks / ticksIn(tuning.shotEverySeconds);
  if (Number.isInteger(shots)) fireShot(duel, boss, boss.heading + shots * tuning.shotDegrees * DEGREE);
}

/** A new phase opens with a breather: the air clears, the hero is thrown back, and gifts fall. */
function roar(duel: Duel): void {
  const { boss, hero } = duel;
  boss.phase++;
  clearAttacks(duel);
  launch(hero, headingTo(boss, hero), duel.tuning.knockbackSpeed * 2);
  dropLoot(duel, boss.phase === 1 ? 'sandals' : 'blade', boss);
  dropLoot(duel, 'wine', boss);
  emit(duel, 'roar', boss);
}

function fall(duel: Duel): void {
  clearAttacks(duel);
  duel.boss.layer = LAYER.none;
  for (let coin = 0; coin < duel.tuning.coinsInHoard; coin++) dropLoot(duel, 'coin', duel.boss);
  emit(duel, 'fall', duel.boss);
}

function clearAttacks(duel: Duel): void {
  duel.boss.windUp = duel.shots.length = duel.stones.length = 0;
  for (const minion of duel.minions) minion.health = 0;
}
