// How the tick of Invaders grows with ten times the objects on the same field.
import { launch } from '../../../src/arcade/invaders/rules/ship.ts';
import * as invaders from '../../../src/arcade/invaders/rules/step.ts';
import { VENOM } from '../../../src/arcade/invaders/rules/things.ts';
import { TUNINGS } from '../../../src/arcade/invaders/rules/tuning.ts';
import { median, type Figure } from '../figure.ts';

const KEYS = { left: true, right: false, fire: true };
/** Games at scale 1. Ten times the objects means a tenth of the games, so both sides fill the cache alike. */
const GAMES = 100;
const TICKS = 120;

/** For each unit of `scale`, 40 enemies and 10 of their missiles. `restock` replaces what a tick destroyed, untimed. */
function crowdedSea(scale: number, seed: number) {
  const [wave] = TUNINGS.classic.waves;
  const lines = wave.lines.map(([count, lives, sprite]) => [count * scale, lives, sprite] as const);
  const state = invaders.createState({ ...TUNINGS.classic, waves: [{ ...wave, lines }] }, seed);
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
function time(scale: number) {
  const games = Array.from({ length: GAMES / scale }, (_, seed) => crowdedSea(scale, seed));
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
  // The two sizes take turns, and the pair with the median ratio stands.
  const pairs = Array.from({ length: 7 }, () => ({ few: time(1), many: time(10) }));
  const { few, many } = pairs.toSorted(
    (a, b) => a.many.micros / a.few.micros - b.many.micros / b.few.micros,
  )[3];
  return [
    {
      what: 'Invaders: tick with ten times the objects',
      ours: `${many.micros.toFixed(1)} µs for ${many.objects}`,
      baseline: `${few.micros.toFixed(1)} µs for ${few.objects}`,
      result: many.micros / few.micros,
      unit: '×',
      target: { atMost: 12 },
    },
  ];
}
