// The ship's flight and its fuel.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createState } from '../../../src/arcade/asteroids/rules/step.ts';
import { TUNINGS } from '../../../src/arcade/asteroids/rules/tuning.ts';
import { TURN } from '../../../src/core/math.ts';
import { play, scene } from './scene.ts';

const near = (value: number) => expect.closeTo(value, 9);
const DARK = { main: false, reverse: false, left: false, right: false };

describe('the ship', () => {
  it('starts at rest, with a full tank and three lives', () => {
    const state = play(createState(TUNINGS.classic, 1), 30);
    expect(state.ship).toMatchObject({ x: 400, y: 400, vx: 0, vy: 0, fuel: 5 });
    expect(state.lives).toBe(3);
  });

  it('gains 50 px/s a second along its heading, and adds to its velocity before it moves', () => {
    const state = scene();
    state.ship.angle = Math.atan2(4, 3);
    play(state, 60, { main: true });
    const covered = (50 * 61) / 120;
    expect(state.ship).toMatchObject({
      vx: near(30),
      vy: near(40),
      x: near(400 + covered * 0.6),
      y: near(400 + covered * 0.8),
    });
  });

  it('coasts with no drag, and wraps at 800', () => {
    const state = scene();
    Object.assign(state.ship, { vx: 100, vy: -90 });
    expect(play(state, 300).ship).toMatchObject({ vx: 100, vy: -90, x: near(100), y: near(750) });
  });

  it('backs away more weakly than it goes forward', () => {
    expect(play(scene(), 60, { reverse: true }).ship.vx).toEqual(near(-25));
  });

  it('turns once a second either way, and stops turning with the key', () => {
    expect(play(scene(), 60, { right: true }).ship.angle).toEqual(near(TURN));
    expect(play(play(scene(), 15, { left: true }), 30).ship.angle).toEqual(near(-TURN / 4));
  });

  it.each(['main', 'reverse', 'left', 'right'])('lights only the %s engine for its key', (engine) => {
    expect(play(scene(), 1, { [engine]: true }).ship.burning).toEqual({ ...DARK, [engine]: true });
  });
});

describe('fuel', () => {
  it.each([
    [{}, 0.2],
    [{ main: true }, -0.8],
    [{ reverse: true }, -0.3],
    [{ left: true }, -0.1],
    [{ left: true, right: true }, -0.4],
    [{ main: true, right: true }, -1.1],
  ])('with %o changes by %d a second', (keys, rate) => {
    const state = scene();
    state.ship.fuel = 3;
    expect(play(state, 60, keys).ship.fuel).toEqual(near(3 + rate));
  });

  it('that runs out within a step drives and turns the ship for fuel ÷ 1.1 seconds', () => {
    const state = scene();
    state.ship.fuel = 0.011;
    play(state, 1, { main: true, right: true });
    expect(state.ship).toMatchObject({ fuel: 0, vx: near(50 * 0.01), angle: near(TURN * 0.01) });
  });

  it('stays empty, with the engines dark, until the keys are released', () => {
    const state = scene();
    state.ship.fuel = 0;
    play(state, 120, { main: true, left: true });
    expect(state.ship).toMatchObject({ fuel: 0, vx: 0, angle: 0, burning: DARK });
    expect(play(state, 60).ship.fuel).toEqual(near(0.2));
  });

  it('stays between 0 and 5 whatever is held', () => {
    const key = fc.boolean();
    const hold = fc.tuple(fc.nat(400), fc.record({ main: key, reverse: key, left: key, right: key }));
    const property = fc.property(fc.array(hold, { maxLength: 6 }), (holds) => {
      const state = scene([], { lives: 99 });
      return holds.every(([ticks, keys]) => {
        const { fuel } = play(state, ticks, keys).ship;
        return fuel >= 0 && fuel <= 5;
      });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
