// What Arcade and the challenge add, and the bot that plays them.
import { describe, expect, it } from 'vitest';
import { bot } from '../../../src/arcade/asteroids/rules/bot.ts';
import { playChallenge } from '../../../src/arcade/asteroids/rules/challenge.ts';
import type { Power } from '../../../src/arcade/asteroids/rules/state.ts';
import { createState, step } from '../../../src/arcade/asteroids/rules/step.ts';
import { TUNINGS } from '../../../src/arcade/asteroids/rules/tuning.ts';
import { playOut } from '../../../src/core/rules.ts';
import { play, scene, shotAt, square } from './scene.ts';

const SEEDS = [1, 2, 3, 4, 5];

describe('Arcade', () => {
  it('follows a cleared field with a fuller one, under a shield and with a new chain', () => {
    const state = createState(TUNINGS.arcade, 1);
    state.asteroids.length = state.ship.safeTicks = 0;
    state.multiplier = 30;
    expect(play(state, 120)).toMatchObject({ wave: 2, multiplier: 1, ship: { safeTicks: 120 } });
    expect(state.asteroids).toHaveLength(6);
  });

  it('sends a saucer that leads a moving ship', () => {
    const state = scene([], { saucerSeconds: 1, saucerError: 0, saucerShotSeconds: 4 });
    Object.assign(state.ship, { safeTicks: 0, vy: 60 });
    expect(play(state, 60 + 102).saucerShots).toHaveLength(1);
    while (state.saucerShots.length === 1 && state.lives === 3) play(state, 1);
    expect(state.lives).toBe(2);
  });

  it('pays for a saucer with points and a gift', () => {
    const state = play(scene([], { saucerSeconds: 1 }), 90);
    state.shots.push(shotAt(state.saucer!.x, state.saucer!.y));
    expect(play(state, 1)).toMatchObject({ saucer: undefined, score: 100, gifts: [{}] });
  });

  it('gives a shield, a triple shot or a ring of shots for a gift, and fills the tank', () => {
    const take = (power: Power) => {
      const state = scene();
      Object.assign(state.ship, { fuel: 1, safeTicks: 0 });
      state.gifts.push({ x: 410, y: 400, vx: 0, vy: 0, power, ticksLeft: 9 });
      return play(state, 1);
    };
    expect(take('aegis').ship).toMatchObject({ fuel: 5, safeTicks: 360 });
    expect(play(take('trident'), 1, { fire: true }).shots).toHaveLength(3);
    expect(take('nova').shots).toHaveLength(18);
  });

  it('gives a life at a score, and asks three times that for the next', () => {
    const state = scene([square(100, 200, 5)], { extraLifeScore: 10 });
    state.shots.push(shotAt(100, 200));
    expect(play(state, 1)).toMatchObject({ lives: 4, nextLifeScore: 30 });
  });
});

describe('the challenge', () => {
  it('is lost when its time runs out', () => {
    const state = scene([], TUNINGS.challenge);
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

  it.each(SEEDS)('wins Classic and the challenge, and clears Arcade’s first wave, on seed %d', (seed) => {
    expect(run('classic', seed, 180).outcome).toBe('won');
    expect(playChallenge(seed).won).toBe(true);
    expect(run('arcade', seed, 40).wave).toBeGreaterThan(1);
  });

  it('plays the same game from the same seed, and another from another', () => {
    expect(run('arcade', 1, 20)).toEqual(run('arcade', 1, 20));
    expect(run('arcade', 1, 20).ship).not.toEqual(run('arcade', 2, 20).ship);
  });
});
