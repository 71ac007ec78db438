// The block of enemies, and how a game ends.
import { describe, expect, it } from 'vitest';
import { CREATURES } from '../../../src/arcade/invaders/rules/creatures.ts';
import type { State } from '../../../src/arcade/invaders/rules/state.ts';
import { addMissile, play, scene } from './scene.ts';

function ticksToTurn(state: State) {
  const { direction } = state.block;
  let ticks = 0;
  for (; state.block.direction === direction && ticks < 1000; ticks++) play(state, 1);
  return ticks;
}

describe('the block', () => {
  it('is built line by line, each with its count, lives and sprite, spread evenly over its width', () => {
    const { enemies } = scene([
      [2, 3, 'turtle'],
      [3, 1, 'starfish'],
    ]);
    expect(enemies).toMatchObject([
      ...[250, 550].map((x) => ({ x, y: 84.5, lives: 3, creature: CREATURES.turtle })),
      ...[200, 400, 600].map((x) => ({ x, y: 138.5, lives: 1, creature: CREATURES.starfish })),
    ]);
  });

  it('shrinks its box to the ships still alive, and so goes farther before it turns', () => {
    const [whole, thinned] = [0, 1].map(() => scene([[3, 1, 'jellyfish']], { blockSpeed: 60 }));
    addMissile(thinned, 'ally', thinned.enemies[2]);
    expect([ticksToTurn(whole), ticksToTurn(thinned)]).toEqual([173, 373]);
    expect(thinned.block.box).toMatchObject({ left: expect.closeTo(545), right: expect.closeTo(800) });
  });

  it('reverses, drops, speeds up and fires more often at either edge', () => {
    const state = scene(undefined, { blockSpeed: 100, fireProbability: 0.001 });
    for (const turns of [1, 2]) {
      ticksToTurn(state);
      const { x } = state.enemies[0];
      expect(play(state, 60).enemies[0].x - x).toBeCloseTo(100 * (-1.06) ** turns);
      expect(state.enemies[0].y).toBe(84.5 + 20 * turns);
      expect(state.block.fireProbability * 1000).toBeCloseTo(state.tuning.fireUp ** turns);
      expect(state.block.fireProbability).toBeGreaterThan(0.001);
    }
  });
});

describe('an enemy', () => {
  it.each([
    [0.25, 2],
    [0.2501, 0],
  ])('with a probability of 15 a second, on a draw of %d, makes %d missiles fall', (draw, count) => {
    const state = scene(undefined, { fireProbability: 15 });
    state.random.next = () => draw;
    const falling = state.enemies.slice(0, count).map(({ x }) => ({ x, vx: 0, vy: 220, side: 'enemy' }));
    expect(play(state, 1).missiles).toMatchObject(falling);
  });

  it('has one live missile at a time, and fires again once it has died', () => {
    const state = play(scene(undefined, { fireProbability: 60, bunkerCount: 0 }), 100);
    const first = [...state.missiles];
    expect(first).toHaveLength(2);
    expect(play(state, 100).missiles).toHaveLength(2);
    expect(first.map(({ lives }) => lives)).toEqual([0, 0]);
  });
});

describe('the game', () => {
  it('takes every life when the block comes down to the ship’s level, and not before', () => {
    const withBottomAt = (bottom: number) => play(scene(undefined, { blockTop: bottom - 45 }), 1);
    expect(withBottomAt(642)).toMatchObject({ outcome: 'playing', ship: { lives: 3 } });
    expect(withBottomAt(643)).toMatchObject({ outcome: 'lost', ship: { lives: 0 } });
  });

  it('is lost with the last life', () => {
    const state = scene();
    const outcomes = [1, 2, 3].map(() => addMissile(state, 'enemy', state.ship) && play(state, 1).outcome);
    expect(outcomes).toEqual(['playing', 'playing', 'lost']);
  });

  it('is won with the last enemy', () => {
    const state = scene();
    const outcomes = [1, 2].map(() => addMissile(state, 'ally', state.enemies[0]) && play(state, 1).outcome);
    expect(outcomes).toEqual(['playing', 'won']);
  });
});
