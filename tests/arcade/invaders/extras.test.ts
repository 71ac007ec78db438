// What the Voyage and the challenge add, and the bot that plays them.
import { describe, expect, it } from 'vitest';
import { bot } from '../../../src/arcade/invaders/rules/bot.ts';
import { playChallenge } from '../../../src/arcade/invaders/rules/challenge.ts';
import { CREATURES, SWORDFISH } from '../../../src/arcade/invaders/rules/creatures.ts';
import { dropGift } from '../../../src/arcade/invaders/rules/gifts.ts';
import type { Power } from '../../../src/arcade/invaders/rules/state.ts';
import { createState, step } from '../../../src/arcade/invaders/rules/step.ts';
import { BUNKER } from '../../../src/arcade/invaders/rules/things.ts';
import { TUNINGS } from '../../../src/arcade/invaders/rules/tuning.ts';
import { playOut } from '../../../src/core/rules.ts';
import { addMissile, play, scene } from './scene.ts';

describe('the Voyage', () => {
  it('draws every creature in two poses of one size, with no ragged row', () => {
    for (const [first, second] of [SWORDFISH, ...Object.values(CREATURES).map(({ poses }) => poses)]) {
      expect([first.pixels.length, second.pixels.length]).toEqual(Array(2).fill(first.columns * first.rows));
    }
  });

  it('follows a cleared block with the next wave, behind new bunkers', () => {
    const state = createState(TUNINGS.voyage, 1);
    state.enemies.length = 0;
    state.bunkers[0].shape.pixels.fill(0);
    expect(play(state, 150)).toMatchObject({ wave: 2, outcome: 'playing', score: 300 });
    expect(state.enemies.some(({ creature }) => creature === CREATURES.crab)).toBe(true);
    expect(state.bunkers[0].shape).toEqual(BUNKER);
  });

  it('quickens the march as the block thins out', () => {
    const state = scene([[8, 1, 'jellyfish']], { blockSpeed: 40, haste: 2 });
    const before = play(state, 1).enemies[0].vx;
    state.enemies.length = 4;
    expect([before, play(state, 1).enemies[0].vx]).toEqual([expect.closeTo(40), expect.closeTo(50)]);
  });

  it('doubles the points after four hits in a row, until a miss', () => {
    const state = scene([[8, 1, 'jellyfish']], { highestMultiplier: 5 });
    const hit = () => addMissile(state, 'ally', state.enemies[0]) && play(state, 1).score;
    expect([hit(), hit(), hit(), hit(), hit()]).toEqual([10, 20, 30, 40, 60]);
    addMissile(state, 'ally', { x: 10, y: -50 });
    play(state, 1);
    expect(hit()).toBe(70);
  });

  it('sends a ray at a ship that stays still', () => {
    expect(play(scene([[2, 1, 'ray']], { diveSeconds: 5 }), 590).ship.lives).toBe(2);
  });

  it('brings a ray that missed back to its place', () => {
    const state = play(scene([[1, 1, 'ray']], { diveSeconds: 8 }), 8 * 60 + 140);
    const [ray] = state.enemies;
    expect(ray.flight).toBe('diving');
    play(state, 200, { left: true });
    expect(ray).toMatchObject({ flight: 'marching', x: 400, y: 84.5, lives: 1 });
  });

  it('pays for the mystery ship with points and a gift', () => {
    const state = play(scene(undefined, { mysterySeconds: 1 }), 120);
    addMissile(state, 'ally', state.mystery!);
    expect(play(state, 1)).toMatchObject({ mystery: undefined, gifts: [{}] });
    expect(state.score).toBeGreaterThanOrEqual(100);
  });

  it('gives a trident, a wind, new bunkers or a life for a gift', () => {
    const take = (power: Power) => {
      const state = scene();
      state.bunkers[0].shape.pixels.fill(0);
      dropGift(state, state.ship, [power]);
      return play(state, 1);
    };
    expect(play(take('trident'), 1, { fire: true }).missiles).toMatchObject([{ lives: 3 }]);
    expect(play(take('wind'), 1, { right: true }).ship.vx).toBeCloseTo(290 * 1.5);
    expect(take('walls').bunkers[0].shape).toEqual(BUNKER);
    expect(take('life').ship.lives).toBe(4);
  });
});

describe('the challenge', () => {
  it('is lost when its time runs out', () => {
    const state = scene(undefined, { timeLimitSeconds: TUNINGS.challenge.timeLimitSeconds });
    expect(play(state, 80 * 60 - 1).outcome).toBe('playing');
    expect(play(state, 1).outcome).toBe('lost');
  });
});

describe('the bot', () => {
  const run = (mode: string, seed: number, seconds: number) => {
    const state = createState(TUNINGS[mode], seed);
    playOut(state, step, bot, seconds * 60);
    return state;
  };

  it.each([1, 2, 3, 4, 5])(
    'wins Classic and the challenge, and clears the first wave, on seed %d',
    (seed) => {
      expect(run('classic', seed, 180).outcome).toBe('won');
      expect(playChallenge(seed).won).toBe(true);
      expect(run('voyage', seed, 45).wave).toBeGreaterThan(1);
    },
  );

  it('shows that the whole Voyage can be won', () => {
    expect([1, 2, 3].some((seed) => run('voyage', seed, 600).outcome === 'won')).toBe(true);
  });

  it('plays the same game from the same seed', () => {
    expect(run('voyage', 1, 20)).toEqual(run('voyage', 1, 20));
  });
});
