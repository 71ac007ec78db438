// The adaptive render scale, against simulated machines.
import { expect, test } from 'vitest';
import { AdaptiveScale } from '../../src/platform/resolution.ts';
import { ScreenRate } from '../../src/platform/screen-rate.ts';

const REFRESH = 1 / 60;

/** Plays for a while on a machine whose frame takes `cost(scale, time)` seconds. */
function play(seconds: number, cost: (scale: number, time: number) => number, screen = new ScreenRate()) {
  const adaptive = new AdaptiveScale();
  const changes: number[] = [];
  let slowSeconds = 0;
  for (let time = 0; time < seconds;) {
    const before = adaptive.scale;
    const frame = Math.max(REFRESH, cost(before, time));
    screen.observe(frame, false);
    adaptive.observe(frame, screen.frameSeconds, 0.3);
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

test('nor do two frames missed together, now and then', () => {
  let count = 0;
  expect(play(30, () => (++count % 300 < 2 ? 2 * REFRESH : 0.005)).changes).toEqual([]);
});

test('a slow first second costs nothing, and a slow half second later on only a fifth of the height', () => {
  expect(play(5, (_, time) => (time < 1 ? 0.1 : 0.005)).changes).toEqual([]);
  expect(play(5, (_, time) => (time > 2 && time < 2.5 ? 0.1 : 0.005)).scale).toBeCloseTo(0.81);
});

test('a frame missed every half second lowers the scale', () => {
  let count = 0;
  expect(play(5, (at) => (at === 1 && ++count % 29 === 0 ? 2 * REFRESH : 0.005)).scale).toBeCloseTo(0.9);
});

test('the scale climbs back once a heavy spell is over', () => {
  expect(play(120, (at, time) => (time < 5 ? 0.04 * at * at : 0.005)).scale).toBe(1);
});

/** A screen whose rate has been seen while a card was showing. */
function screenAt(hertz: number) {
  const screen = new ScreenRate();
  for (let frame = 0; frame < 20; frame++) screen.observe(1 / hertz, true);
  return screen;
}

test.each([30, 50])('a screen at %i Hz never loses its full picture', (hertz) => {
  expect(play(60, () => 1 / hertz, screenAt(hertz)).changes).toEqual([]);
});

test('a slow machine on a 50 Hz screen drops only as far as 50 Hz needs', () => {
  const { scale } = play(60, (at) => Math.max(1 / 50, 0.035 * at * at), screenAt(50));
  expect(scale).toBeCloseTo(0.73);
});

test('a battery saver that cuts in during play costs the picture only for a moment', () => {
  const { scale, changes } = play(120, (at, time) =>
    time < 10 ? 0.005 : at === 1 && time < 11 ? 0.04 : 1 / 30,
  );
  expect(scale).toBe(1);
  expect(changes.at(-1)).toBeLessThan(20);
});

test('once the battery saver is off, 60 frames a second are the aim again', () => {
  const { scale } = play(60, (at, time) => (time < 5 ? 0.005 : 0.025 * at * at), screenAt(30));
  expect(scale).toBeLessThan(0.85);
});

test('the stalls of loading are not taken for the screen’s rate', () => {
  const screen = new ScreenRate();
  for (let frame = 0; frame < 60; frame++) screen.observe([1 / 30, 1 / 60, 0.1][frame % 3], true);
  expect(screen.frameSeconds).toBe(1 / 60);
});

test('the scale never falls below the lowest that is allowed', () => {
  expect(play(60, (at) => at * at).scale).toBeGreaterThanOrEqual(0.3);
});
