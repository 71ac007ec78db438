// The field, its polygons, and what happens when the ship meets one.
import { describe, expect, it } from 'vitest';
import { contains, place } from '../../../src/arcade/asteroids/rules/polygon.ts';
import { protect } from '../../../src/arcade/asteroids/rules/ship.ts';
import { createState } from '../../../src/arcade/asteroids/rules/step.ts';
import { TUNINGS } from '../../../src/arcade/asteroids/rules/tuning.ts';
import { DEGREE, length } from '../../../src/core/math.ts';
import { play, scene, square } from './scene.ts';

describe('the field', () => {
  it('starts with ten irregular polygons that drift and spin', () => {
    const state = createState(TUNINGS.classic, 7);
    const before = structuredClone(state.asteroids);
    expect(play(state, 1).asteroids).toHaveLength(10);
    state.asteroids.forEach(({ x, angle, outline }, i) => {
      expect(x).not.toBe(before[i].x);
      expect(angle).not.toBe(before[i].angle);
      const radii = outline.map((corner) => length(corner.x, corner.y));
      expect(Math.max(...radii) - Math.min(...radii)).toBeGreaterThan(2);
    });
  });

  it('takes their count and size from the table', () => {
    const { asteroids } = createState({ ...TUNINGS.classic, asteroidCount: 25, asteroidSize: 30 }, 7);
    expect(asteroids.map(({ size }) => size)).toEqual(Array(25).fill(30));
  });
});

describe('a polygon', () => {
  it('that spins at 90° a second has the worked corners after one second', () => {
    const outline = [
      { x: -5, y: -5 },
      { x: 5, y: -5 },
      { x: 4, y: 2 },
      { x: -6, y: 4 },
    ];
    const body = square(40, 15, 6, { outline, spin: 90 * DEGREE });
    play(scene([body]), 60);
    const corners = outline.map((corner) => place(body, corner, { x: 0, y: 0 }));
    expect(corners.flatMap(({ x, y }) => [x, y])).toEqual(
      [45, 10, 45, 20, 38, 19, 36, 9].map((value) => expect.closeTo(value, 9)),
    );
    expect(contains(body, { x: 40, y: 15 })).toBe(true);
    expect(contains(body, { x: 20, y: 45 })).toBe(false);
    // One point that only the turned polygon holds, and one that only the unturned did.
    expect(contains(body, { x: 44.5, y: 19.5 })).toBe(true);
    expect(contains(body, { x: 35, y: 18 })).toBe(false);
  });
});

describe('the ship', () => {
  function livesAfter(asteroid: ReturnType<typeof square>, ship = {}) {
    const state = scene([asteroid]);
    Object.assign(state.ship, { safeTicks: 0 }, ship);
    return play(state, 1).lives;
  }

  it('is hit when its nose is inside an asteroid, and not a pixel short', () => {
    expect(livesAfter(square(443.5, 400, 20))).toBe(2);
    expect(livesAfter(square(444.5, 400, 20))).toBe(3);
  });

  it('takes its contact points with it as it turns', () => {
    expect(livesAfter(square(400, 442, 20))).toBe(3);
    expect(livesAfter(square(400, 442, 20), { angle: 90 * DEGREE })).toBe(2);
  });

  it('is hit by the corner of an asteroid that has turned', () => {
    expect(livesAfter(square(450, 400, 20))).toBe(3);
    expect(livesAfter(square(450, 400, 20, { angle: 45 * DEGREE }))).toBe(2);
  });

  it('is hit across the wrap, both ways', () => {
    expect(livesAfter(square(30, 400, 20), { x: 790 })).toBe(2);
    expect(livesAfter(square(400, 775, 20), { y: 5 })).toBe(2);
  });

  it('is safe for the first 5 seconds and for 3 after each hit, and is lost with its third life', () => {
    const state = scene([square(400, 400, 40)]);
    const hits = [];
    for (let tick = 0; tick < 700; tick++) if (play(state, 1).events.length > 0) hits.push(state.ticks / 60);
    expect(hits).toEqual([5, 8, 11]);
    expect(state).toMatchObject({ lives: 0, outcome: 'lost' });
  });

  it('keeps the larger of two grants of safety, not their sum', () => {
    const { ship } = scene();
    protect(ship, 3);
    expect(ship.safeTicks).toBe(5 * 60);
    protect(ship, 6);
    expect(ship.safeTicks).toBe(6 * 60);
  });
});
