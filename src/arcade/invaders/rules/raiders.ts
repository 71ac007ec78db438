// Enemies outside the block: divers, which swoop at the player and come back by the top, and the
// mystery ship.
import { clamp } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { SWORDFISH } from './creatures.ts';
import { createEntity, isDead, travel } from './entity.ts';
import { halfHeight, halfWidth } from './shape.ts';
import type { Enemy, State } from './state.ts';
import { FIELD } from './tuning.ts';

export function moveDivers(state: State): void {
  const { enemies, since, tuning } = state;
  if (++since.dive >= ticksIn(tuning.diveSeconds)) {
    since.dive = 0;
    const ready = enemies.filter((enemy) => enemy.creature.dives && enemy.flight === 'marching');
    if (ready.length > 0) startDive(state, state.random.pick(ready));
  }
  for (const enemy of enemies) {
    if (enemy.flight === 'diving') dive(state, enemy);
    else if (enemy.flight === 'returning') comeBack(state, enemy);
  }
}

/** It rears up and away first, which gives the player warning. */
function startDive({ tuning, ship, events }: State, enemy: Enemy): void {
  enemy.flight = 'diving';
  enemy.vx = (Math.sign(enemy.x - ship.x) * tuning.diveSpeed) / 3;
  enemy.vy = -tuning.diveSpeed / 2;
  events.push({ kind: 'dived', entity: enemy });
}

function dive({ tuning, ship }: State, enemy: Enemy): void {
  const push = tuning.diveSteering * TICK_SECONDS;
  // Past the bunkers it holds its course, so that it can be dodged.
  if (enemy.y < tuning.bunkerY - 100) enemy.vx += clamp(ship.x - enemy.x - enemy.vx, -push, push);
  enemy.vy = Math.min(enemy.vy + push, tuning.diveSpeed);
  enemy.x = clamp(enemy.x + enemy.vx * TICK_SECONDS, halfWidth(enemy), FIELD.width - halfWidth(enemy));
  enemy.y += enemy.vy * TICK_SECONDS;
  if (enemy.y < FIELD.height + halfHeight(enemy)) return;
  enemy.flight = 'returning';
  enemy.y = -halfHeight(enemy);
  enemy.vx = 0;
}

function comeBack({ block }: State, enemy: Enemy): void {
  enemy.x = block.x + enemy.slot.x;
  enemy.y = Math.min(enemy.y + enemy.vy * TICK_SECONDS, block.y + enemy.slot.y);
  if (enemy.y < block.y + enemy.slot.y) return;
  enemy.flight = 'marching';
  enemy.vy = 0;
}

export function moveMystery(state: State): void {
  const { mystery, since, tuning } = state;
  if (mystery) {
    travel(mystery);
    if (isDead(mystery)) state.mystery = undefined;
  } else if (state.enemies.length > 0 && ++since.mystery >= ticksIn(tuning.mysterySeconds)) {
    since.mystery = 0;
    const rightward = state.random.chance(0.5);
    const ship = createEntity('enemy', SWORDFISH[rightward ? 0 : 1], 0, tuning.mysteryY);
    ship.x = rightward ? -halfWidth(ship) : FIELD.width + halfWidth(ship);
    ship.vx = rightward ? tuning.mysterySpeed : -tuning.mysterySpeed;
    state.mystery = ship;
  }
}
