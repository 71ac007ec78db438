// A new game of Invaders, and the order of one tick.
import { removeWhere } from '../../../core/lists.ts';
import { Random } from '../../../core/random.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { buildBlock, fitBox, march, openFire } from './block.ts';
import { createBunkers, rebuildBunkers } from './bunkers.ts';
import { collide } from './collisions.ts';
import { createEntity, isDead, travel } from './entity.ts';
import { moveGifts } from './gifts.ts';
import { moveDivers, moveMystery } from './raiders.ts';
import { halfHeight } from './shape.ts';
import { steer } from './ship.ts';
import type { Command, Enemy, State } from './state.ts';
import { GALLEY } from './things.ts';
import { FIELD, type Tuning } from './tuning.ts';

export function createState(tuning: Tuning, seed: number): State {
  const enemies: Enemy[] = [];
  return {
    tuning,
    random: new Random(seed),
    events: [],
    outcome: 'playing',
    ticks: 0,
    ship: {
      ...createEntity('ally', GALLEY, FIELD.width / 2, tuning.shipY, tuning.lives),
      missile: undefined,
    },
    bunkers: createBunkers(tuning),
    enemies,
    block: buildBlock(tuning.waves[0], tuning, enemies),
    mystery: undefined,
    missiles: [],
    gifts: [],
    score: 0,
    streak: { hits: 0, missile: undefined },
    wave: 1,
    powers: { trident: 0, wind: 0 },
    since: { cleared: 0, dive: 0, mystery: 0 },
    tally: { kills: 0, shots: 0 },
  };
}

export function step(state: State, command: Command): void {
  state.events.length = 0;
  if (state.outcome !== 'playing') return;
  state.ticks++;
  for (const missile of state.missiles) travel(missile);
  steer(state, command);
  if (state.enemies.length > 0) {
    march(state);
    moveDivers(state);
    openFire(state);
  }
  moveMystery(state);
  moveGifts(state);
  collide(state);
  removeWhere(state.missiles, isDead);
  removeWhere(state.enemies, isDead);
  fitBox(state.block, state.enemies);
  judge(state);
}

export function secondsLeft({ tuning, ticks }: State): number {
  return tuning.timeLimitSeconds - ticks * TICK_SECONDS;
}

function judge(state: State): void {
  const { ship } = state;
  if (state.block.box.bottom >= ship.y - halfHeight(ship)) {
    ship.lives = 0;
    state.events.push({ kind: 'ship-hit' });
  }
  if (isDead(ship)) state.outcome = 'lost';
  else if (state.enemies.length === 0) advanceWaves(state);
  else if (secondsLeft(state) <= 0) state.outcome = 'lost';
}

function advanceWaves(state: State): void {
  const { tuning, since } = state;
  if (since.cleared++ === 0) {
    const points = state.ship.lives * tuning.lifePoints;
    state.score += points;
    state.events.push({ kind: 'wave-cleared', points });
  }
  if (state.wave === tuning.waves.length) state.outcome = 'won';
  else if (since.cleared >= ticksIn(tuning.waveRestSeconds)) {
    since.cleared = since.dive = 0;
    state.block = buildBlock(tuning.waves[state.wave++], tuning, state.enemies);
    rebuildBunkers(state);
    state.events.push({ kind: 'wave-began' });
  }
}
