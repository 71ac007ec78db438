// A new game of Asteroids, and the order of one tick.
import { removeWhere } from '../../../core/lists.ts';
import { Random } from '../../../core/random.ts';
import type { Outcome } from '../../../core/rules.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { breakAsteroid } from './asteroids.ts';
import { moveGifts } from './gifts.ts';
import { rams, sweeps } from './polygon.ts';
import { breakSaucer, moveSaucer } from './saucer.ts';
import { coolMultiplier } from './score.ts';
import { createShip, fly, hurt } from './ship.ts';
import { ShotGrid } from './shot-grid.ts';
import { hasExpired, hasHit, moveShots, pullTrigger } from './shots.ts';
import { driftAndSpin } from './space.ts';
import type { Body, Command, State } from './state.ts';
import type { Tuning } from './tuning.ts';
import { advanceWaves, fillField } from './waves.ts';

export function createState(tuning: Tuning, seed: number): State {
  const state: State = {
    tuning,
    random: new Random(seed),
    events: [],
    outcome: 'playing',
    ticks: 0,
    ship: createShip(tuning),
    asteroids: [],
    shots: [],
    saucer: undefined,
    saucerShots: [],
    gifts: [],
    lives: tuning.lives,
    score: 0,
    multiplier: 1,
    multiplierTicks: 0,
    nextLifeScore: tuning.extraLifeScore,
    wave: 1,
    restTicks: 0,
    saucerTicks: 0,
    tally: { asteroids: 0, saucers: 0, bestMultiplier: 1 },
  };
  fillField(state);
  return state;
}

export function step(state: State, command: Command): void {
  const { ship } = state;
  state.events.length = 0;
  // The sky goes on turning behind the end of a game.
  for (const asteroid of state.asteroids) driftAndSpin(asteroid);
  if (state.outcome !== 'playing') return;

  state.ticks++;
  if (ship.safeTicks > 0) ship.safeTicks--;
  if (ship.tridentTicks > 0) ship.tridentTicks--;
  coolMultiplier(state);
  fly(state, command);
  moveSaucer(state);
  resolveShots(state);
  endangerShip(state);
  moveGifts(state);
  pullTrigger(state, command.fire);
  state.outcome = judge(state);
  if (state.outcome === 'playing') advanceWaves(state);
}

export function secondsLeft({ tuning, ticks }: State): number {
  return tuning.timeLimitSeconds - ticks * TICK_SECONDS;
}

// Working space, which holds nothing from one tick to the next.
const grid = new ShotGrid();
const struck: Body[] = [];

/** All contacts are found before anything breaks, so no fragment is hit in the tick of its birth. */
function resolveShots(state: State): void {
  const { shots, saucer } = state;
  const radius = state.tuning.shotDiameter / 2;
  moveShots(shots);
  grid.fill(shots);
  removeWhere(state.asteroids, (asteroid) => grid.markHits(asteroid, radius) && struck.push(asteroid) > 0);
  if (saucer && grid.markHits(saucer, radius)) breakSaucer(state, saucer);
  removeWhere(shots, hasHit);
  for (const asteroid of struck) breakAsteroid(state, asteroid);
  struck.length = 0;
  removeWhere(shots, hasExpired);
}

function endangerShip(state: State): void {
  const { ship, saucer, saucerShots } = state;
  for (const asteroid of state.asteroids) if (rams(ship, asteroid)) hurt(state);
  if (saucer && rams(ship, saucer)) hurt(state);
  moveShots(saucerShots);
  for (const shot of saucerShots) {
    shot.hit = sweeps(shot, state.tuning.shotDiameter / 2, ship);
    if (shot.hit) hurt(state);
  }
  removeWhere(saucerShots, hasHit);
  removeWhere(saucerShots, hasExpired);
}

function judge(state: State): Outcome {
  const { tuning } = state;
  if (state.lives === 0) return 'lost';
  if (state.tally.asteroids >= tuning.hitsToWin) return 'won';
  if (state.asteroids.length === 0 && state.wave >= tuning.waves) return 'won';
  return secondsLeft(state) > 0 ? 'playing' : 'lost';
}
