// Shots, what they break, and what that scores.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sweeps } from '../../../src/arcade/asteroids/rules/polygon.ts';
import { ShotGrid } from '../../../src/arcade/asteroids/rules/shot-grid.ts';
import type { State } from '../../../src/arcade/asteroids/rules/state.ts';
import { play, scene, shotAt, square } from './scene.ts';

describe('a shot', () => {
  it('leaves from 30 px ahead, at the ship’s velocity plus 100 px/s along the heading', () => {
    const state = scene();
    Object.assign(state.ship, { vx: 60, vy: -120, angle: Math.atan2(4, 3) });
    const [{ x, y, vx, vy }] = play(state, 1, { fire: true }).shots;
    expect([x, y, vx, vy]).toEqual([401 + 18, 398 + 24, 60 + 60, -120 + 80].map((n) => expect.closeTo(n, 9)));
  });

  it('lasts 10 seconds', () => {
    const state = play(scene(), 1, { fire: true });
    expect(play(state, 599).shots).toHaveLength(1);
    expect(play(state, 1).shots).toHaveLength(0);
  });

  it('comes with each press, and more slowly while the key is held', () => {
    expect(play(play(play(scene(), 1, { fire: true }), 1), 1, { fire: true }).shots).toHaveLength(2);
    expect(play(scene(), 60, { fire: true }).shots).toHaveLength(3);
  });

  it.each([
    [121.9, 1],
    [122.1, 0],
  ])('is 4 px wide: at x = %d it breaks %d asteroid whose side is at 120', (x, broken) => {
    const state = scene([square(100, 200, 20)]);
    state.shots.push(shotAt(x, 200));
    expect(play(state, 1).tally.asteroids).toBe(broken);
  });

  it('does not tunnel, even across the wrap', () => {
    const state = scene([square(10, 200, 4)]);
    state.shots.push(shotAt(750, 200, { vx: 150 * 60 }));
    expect(play(state, 1).tally.asteroids).toBe(1);
  });

  it('still hits on the tick in which it expires', () => {
    const state = scene([square(100, 200, 20)]);
    state.shots.push(shotAt(77, 200, { vx: 120, ticksLeft: 1 }));
    expect(play(state, 1).tally.asteroids).toBe(1);
  });

  it('is found by the grid exactly when a test of every pair finds it', () => {
    const [at, speed] = [fc.integer({ min: 0, max: 799 }), fc.integer({ min: -4000, max: 4000 })];
    const mover = fc.record({ x: at, y: at, vx: speed, vy: speed });
    const movers = fc.array(mover, { minLength: 60, maxLength: 60 });
    const property = fc.property(mover, fc.integer({ min: 3, max: 90 }), movers, (body, half, all) => {
      const asteroid = square(0, 0, half, body);
      const shots = all.map((each) => shotAt(0, 0, each));
      const grid = new ShotGrid();
      grid.fill(shots);
      grid.markHits(asteroid, 2);
      return shots.every((shot) => shot.hit === sweeps(shot, 2, asteroid));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('an asteroid', () => {
  it('breaks once however many shots hit it, into smaller fragments at its own position', () => {
    const state = scene([square(100, 200, 30, { size: 50 })]);
    state.shots.push(shotAt(100, 200), shotAt(90, 200), shotAt(110, 210), shotAt(300, 200));
    play(state, 1);
    const fragment = { x: 100, y: 200, size: 50 * 0.62 };
    expect(state.asteroids.slice(1)).toMatchObject([fragment, fragment]);
    expect(state.shots).toMatchObject([{ x: 300 }]);
    expect(state.score).toBe(10);
  });

  it('breaks along with any other that the same shot touches', () => {
    const state = scene([square(100, 200, 10), square(110, 200, 10)]);
    state.shots.push(shotAt(105, 200));
    expect(play(state, 1).tally.asteroids).toBe(2);
  });

  it('vanishes below the minimum size, and the last to do so wins Classic', () => {
    const state = scene();
    state.shots.push(shotAt(700, 90));
    expect(play(state, 1)).toMatchObject({ asteroids: [], outcome: 'won' });
  });
});

describe('the multiplier', () => {
  function hit(state: State) {
    state.asteroids.push(square(100, 200, 5));
    state.shots.push(shotAt(100, 200));
    return play(state, 1);
  }

  it('multiplies 10 points for a hit, and then rises by 1', () => {
    const state = scene();
    expect([1, 2, 3].map(() => hit(state).score)).toEqual([10, 30, 60]);
    expect(state.multiplier).toBe(4);
  });

  it('falls by 1 after each 3 seconds without a change, and never under 1', () => {
    const state = hit(play(hit(scene()), 100));
    expect([179, 1, 179, 1, 600].map((ticks) => play(state, ticks).multiplier)).toEqual([3, 2, 2, 1, 1]);
  });
});
