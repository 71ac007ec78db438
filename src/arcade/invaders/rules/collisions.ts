// What happens when things touch. A missile ignores its own side, so an enemy's is tested only
// against the bunkers and the player, and a tick's cost follows the number of objects.
import { chipBunkers } from './bunkers.ts';
import { isDead } from './entity.ts';
import { dropGift, RARE } from './gifts.ts';
import { countHit, countSpent, scoreKill } from './score.ts';
import { touches } from './shape.ts';
import type { Enemy, Entity, State } from './state.ts';

export function collide(state: State): void {
  for (const missile of state.missiles) {
    if (!isDead(missile)) missile.lives = Math.max(0, missile.lives - chipBunkers(state, missile));
    if (missile.side === 'enemy') strikePlayer(state, missile);
    else strikeEnemies(state, missile);
  }
  for (const enemy of state.enemies) {
    // Divers pass over the bunkers; the block grinds through them.
    if (enemy.flight === 'marching') chipBunkers(state, enemy);
    else if (strikePlayer(state, enemy)) settleEnemy(state, enemy);
  }
}

const meet = (a: Entity, b: Entity): boolean => !isDead(a) && !isDead(b) && touches(a, b);

/** If they touch, both lose the smaller of their two counts of lives. */
function clash(a: Entity, b: Entity): boolean {
  if (!meet(a, b)) return false;
  const lost = Math.min(a.lives, b.lives);
  a.lives -= lost;
  b.lives -= lost;
  return true;
}

function strikePlayer(state: State, attacker: Entity): boolean {
  if (!clash(attacker, state.ship)) return false;
  // The water clears, so that one volley does not take several lives.
  for (const missile of state.missiles) if (missile.side === 'enemy') missile.lives = 0;
  state.events.push({ kind: 'ship-hit' });
  return true;
}

function strikeEnemies(state: State, missile: Entity): void {
  const { mystery, random, tuning } = state;
  for (const other of state.missiles) {
    if (other.side === missile.side || !meet(missile, other)) continue;
    missile.lives = other.lives = 0;
    countHit(state, missile);
    state.events.push({ kind: 'missiles-met', entity: other });
  }
  for (const enemy of state.enemies) {
    if (!clash(missile, enemy)) continue;
    settleEnemy(state, enemy);
    countHit(state, missile);
  }
  if (mystery && clash(missile, mystery)) {
    state.mystery = undefined;
    scoreKill(state, mystery, random.pick(tuning.mysteryPoints));
    dropGift(state, mystery, RARE);
    countHit(state, missile);
  }
  if (isDead(missile)) countSpent(state, missile);
}

/** Follows up on an enemy that has just lost lives. */
function settleEnemy(state: State, enemy: Enemy): void {
  const { random, tuning } = state;
  if (!isDead(enemy)) return void state.events.push({ kind: 'wounded', entity: enemy });
  state.tally.kills++;
  scoreKill(
    state,
    enemy,
    enemy.creature.points * enemy.fullLives * (enemy.flight === 'diving' ? tuning.diveBonus : 1),
  );
  if (random.chance(tuning.giftChance)) dropGift(state, enemy);
}
