// The adaptive render scale, against simulated machines.
import { expect, test } from 'vitest';
import { AdaptiveScale } from '../../src/platform/resolution.ts';

const REFRESH = 1 / 60;

/** Plays for a while on a machine whose frame takes `cost(scale, time)` seconds. */
function play(seconds: number, cost: (scale: number, time: number) => number) {
  const adaptive = new AdaptiveScale();
  const changes: number[] = [];
  let slowSeconds = 0;
  for (let time = 0; time < seconds;) {
    const before = adaptive.scale;
    const frame = Math.max(REFRESH, cost(before, time));
    adaptive.observe(frame, 0.3);
    time += frame;
    if (frame > REFRESH * 1.1) slowSeconds += frame;
    if (adaptive.scale !== before) changes.push(time);
  }
  return { scale: adaptive.scale, changes, slowSeconds };
}

test('a fast machine stays at full scale', () => {
  expect(play(120, () => 0.004)).toMatchObject({ scale: 1, changes: [] });
});

test('a slow machine reaches 60 frames a second quickly, and then changes ever more rarely', () => {
  const { scale, changes, slowSeconds } = play(600, (at) => 0.004 + 0.05 * at * at);
  expect(scale).toBeGreaterThan(0.45);
  expect(slowSeconds).toBeLessThan(6);
  expect(changes.filter((time) => time > 300).length).toBeLessThanOrEqual(2);
});

test('a single hitch does not lower the scale', () => {
  expect(play(30, (_, time) => (time > 10 && time < 10.1 ? 0.4 : 0.005)).changes).toEqual([]);
});

test('a slow first half second costs only a fifth of the height', () => {
  expect(play(5, (_, time) => (time < 0.5 ? 0.1 : 0.005)).scale).toBeCloseTo(0.81);
});

test('a frame missed every half second lowers the scale', () => {
  let count = 0;
  expect(play(5, (at) => (at === 1 && ++count % 29 === 0 ? 2 * REFRESH : 0.005)).scale).toBeCloseTo(0.9);
});

test('the scale climbs back once a heavy spell is over', () => {
  expect(play(120, (at, time) => (time < 5 ? 0.04 * at * at : 0.005)).scale).toBe(1);
});

test('a screen held at 30 Hz keeps its full picture', () => {
  expect(play(60, () => 1 / 30).scale).toBe(1);
});

test('the scale never falls below the lowest that is allowed', () => {
  expect(play(60, (at) => at * at).scale).toBeGreaterThanOrEqual(0.3);
});
