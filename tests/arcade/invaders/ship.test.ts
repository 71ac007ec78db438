// The player's ship and its one missile.
import { describe, expect, it } from 'vitest';
import { halfHeight } from '../../../src/arcade/invaders/rules/shape.ts';
import { createState } from '../../../src/arcade/invaders/rules/step.ts';
import { TUNINGS } from '../../../src/arcade/invaders/rules/tuning.ts';
import { play, scene } from './scene.ts';

describe('the ship', () => {
  it('starts at bottom centre with three lives, under three evenly spaced bunkers', () => {
    const { ship, bunkers, enemies } = createState(TUNINGS.classic, 1);
    expect(ship).toMatchObject({ x: 400, y: 668, lives: 3, side: 'ally' });
    expect(bunkers).toMatchObject([200, 400, 600].map((x) => ({ x, y: 575, side: 'neutral' })));
    expect(new Set(enemies.map(({ side }) => side))).toEqual(new Set(['enemy']));
  });

  it('moves left and right, and stays on the field', () => {
    expect(play(scene(), 60, { left: true }).ship.x).toBeCloseTo(400 - 290);
    expect(play(scene(), 200, { left: true }).ship.x).toBe(37.5);
    expect(play(scene(), 200, { right: true }).ship.x).toBe(800 - 37.5);
  });

  it('fires straight up from its middle, even while it moves', () => {
    const state = play(scene(undefined, { bunkerCount: 0 }), 1, { fire: true, right: true });
    const { x, y } = state.ship;
    expect(state.missiles).toMatchObject([{ x, y, side: 'ally' }]);
    expect(play(state, 30, { right: true }).missiles).toMatchObject([{ x, y: expect.closeTo(y - 380) }]);
  });

  it('fires again only once its missile has left the field and died', () => {
    const state = play(scene(undefined, { bunkerCount: 0 }), 1, { fire: true });
    const [first] = state.missiles;
    for (let tick = 0; tick < 100 && first.y + halfHeight(first) >= 0; tick++) {
      expect(state.missiles).toEqual([first]);
      play(state, 1, { fire: true });
    }
    expect(first.lives).toBe(0);
    expect(state.missiles).toMatchObject([{ y: 668 }]);
  });
});
