// Whole duels: how they end, how the bot fares, and that a seed plays the same each time.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLOOR, PILLARS } from '../../../src/arcade/boss/rules/arena.ts';
import { createDuelBot } from '../../../src/arcade/boss/rules/bot.ts';
import { playChallenge } from '../../../src/arcade/boss/rules/challenge.ts';
import { createDuel } from '../../../src/arcade/boss/rules/duel.ts';
import { stepDuel } from '../../../src/arcade/boss/rules/step.ts';
import { DUEL, SHORT_DUEL } from '../../../src/arcade/boss/rules/tuning.ts';
import { playOut } from '../../../src/core/rules.ts';
import { type Box, overlaps } from '../../../src/core/tile-collider.ts';
import { duelIn, play, STILL } from './scene.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

function played(seed: number, bot = createDuelBot(), tuning = DUEL) {
  const duel = createDuel(seed, tuning);
  playOut(duel, stepDuel, bot, 60 * 600);
  return duel;
}

test('the bot wins most duels, and most challenges', () => {
  expect(SEEDS.filter((seed) => played(seed).outcome === 'won').length).toBeGreaterThan(5);
  expect(SEEDS.filter((seed) => playChallenge(seed).won).length).toBeGreaterThan(5);
});

test.each([
  ['duel', DUEL],
  ['challenge', SHORT_DUEL],
])('a hero who stands still and swings loses the %s', (_, tuning) => {
  for (const seed of SEEDS)
    expect(played(seed, () => ({ ...STILL, swing: true }), tuning).outcome).toBe('lost');
});

test('the challenge is lost when its time runs out', () => {
  const duel = played(1, () => STILL, { ...SHORT_DUEL, heroHearts: 1000 });
  expect(duel).toMatchObject({ outcome: 'lost', ticks: SHORT_DUEL.timeLimit * 60 });
});

test('the same seed and commands give the same duel', () => {
  const end = (seed: number) => {
    const { score, ticks, hero } = played(seed);
    return [score, ticks, hero.x, hero.y];
  };
  expect(end(3)).toEqual(end(3));
  expect(end(3)).not.toEqual(end(4));
});

test('whatever the player does, nothing enters a pillar or leaves the floor', () => {
  const pillars = PILLARS.map((at) => ({ ...at, halfWidth: 15, halfHeight: 15 }));
  const strayed = (box: Box) =>
    Math.min(box.x - FLOOR.left, FLOOR.right - box.x) < box.halfWidth - 1e-6 ||
    Math.min(box.y - FLOOR.top, FLOOR.bottom - box.y) < box.halfHeight - 1e-6 ||
    pillars.some((pillar) => overlaps(pillar, box));
  const way = fc.integer({ min: -1, max: 1 });
  const commands = fc.array(fc.record({ x: way, y: way, swing: fc.boolean(), dash: fc.boolean() }), {
    minLength: 60,
    maxLength: 60,
  });
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 30, max: DUEL.bossHealth }), commands, (seed, health, held) => {
      const duel = duelIn('decide', seed);
      duel.boss.health = health;
      return held.every((command) =>
        Array.from({ length: 25 }).every(() => {
          play(duel, 1, command);
          return ![duel.hero, duel.boss, ...duel.minions, ...duel.shots, ...duel.loot].some(strayed);
        }),
      );
    }),
    { seed: 1, numRuns: 25 },
  );
});
