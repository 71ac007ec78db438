// How the tick of Asteroids and of Invaders grows with ten times the objects on the same field.
import { shoot } from '../../../src/arcade/asteroids/rules/shots.ts';
import * as asteroids from '../../../src/arcade/asteroids/rules/step.ts';
import { FIELD, TUNINGS as ASTEROIDS } from '../../../src/arcade/asteroids/rules/tuning.ts';
import { launch } from '../../../src/arcade/invaders/rules/ship.ts';
import * as invaders from '../../../src/arcade/invaders/rules/step.ts';
import { VENOM } from '../../../src/arcade/invaders/rules/things.ts';
import { TUNINGS as INVADERS } from '../../../src/arcade/invaders/rules/tuning.ts';
import { median, type Figure } from '../figure.ts';

const KEYS = { main: true, reverse: false, left: true, right: false, fire: true };
/** Games at scale 1. Ten times the objects means a tenth of the games, so both sides fill the cache alike. */
const GAMES = 100;
const TICKS = 120;

/** A game whose `tick` is timed. `restock` is not, and replaces what the tick destroyed. */
interface Crowd {
  objects(): number;
  restock(): void;
  tick(): void;
}

/** For each unit of `scale`, 20 asteroids and 10 shots. */
function crowdedSky(scale: number, seed: number): Crowd {
  const state = asteroids.createState(
    { ...ASTEROIDS.classic, asteroidCount: 20 * scale, asteroidSize: 20 },
    seed,
  );
  const whole = [...state.asteroids];
  return {
    objects: () => state.asteroids.length + state.shots.length,
    restock() {
      state.asteroids.splice(0, Infinity, ...whole);
      state.shots.splice(10 * scale);
      while (state.shots.length < 10 * scale) {
        shoot(state, state.random.between(0, 7));
        Object.assign(state.shots.at(-1)!, {
          x: state.random.between(0, FIELD),
          y: state.random.between(0, FIELD),
        });
      }
    },
    tick: () => asteroids.step(state, KEYS),
  };
}

/** For each unit of `scale`, 40 enemies and 10 of their missiles. */
function crowdedSea(scale: number, seed: number): Crowd {
  const [wave] = INVADERS.classic.waves;
  const lines = wave.lines.map(([count, lives, sprite]) => [count * scale, lives, sprite] as const);
  const state = invaders.createState({ ...INVADERS.classic, waves: [{ ...wave, lines }] }, seed);
  return {
    objects: () => state.enemies.length + state.missiles.length,
    restock() {
      while (state.missiles.length < 10 * scale) {
        launch(state, state.random.pick(state.enemies), VENOM, 1, state.tuning.enemyMissileSpeed);
        state.missiles.at(-1)!.y = state.random.between(100, 530);
      }
    },
    tick: () => invaders.step(state, KEYS),
  };
}

/** Microseconds a tick. Many games tick between two readings of the clock, to dwarf their cost. */
function time(create: typeof crowdedSky, scale: number) {
  const games = Array.from({ length: GAMES / scale }, (_, seed) => create(scale, seed));
  let objects = 0;
  const samples = Array.from({ length: TICKS }, () => {
    for (const game of games) game.restock();
    objects = games[0].objects();
    const start = performance.now();
    for (const game of games) game.tick();
    return ((performance.now() - start) * 1000) / games.length;
  });
  return { objects, micros: median(samples) };
}

export function measure(): Figure[] {
  return Object.entries({ Asteroids: crowdedSky, Invaders: crowdedSea }).map(([name, create]) => {
    // The two sizes take turns, and the pair with the median ratio stands.
    const pairs = Array.from({ length: 7 }, () => ({ few: time(create, 1), many: time(create, 10) }));
    const { few, many } = pairs.toSorted(
      (a, b) => a.many.micros / a.few.micros - b.many.micros / b.few.micros,
    )[3];
    return {
      what: `${name}: tick with ten times the objects`,
      ours: `${many.micros.toFixed(1)} µs for ${many.objects}`,
      baseline: `${few.micros.toFixed(1)} µs for ${few.objects}`,
      result: many.micros / few.micros,
      unit: '×',
      target: { atMost: 12 },
    };
  });
}
