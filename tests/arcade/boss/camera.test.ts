// What an upright phone shows of a duel.
import { expect, test } from 'vitest';
import { createDuelBot } from '../../../src/arcade/boss/rules/bot.ts';
import { createDuel } from '../../../src/arcade/boss/rules/duel.ts';
import { stepDuel } from '../../../src/arcade/boss/rules/step.ts';
import { DUEL } from '../../../src/arcade/boss/rules/tuning.ts';
import { pan } from '../../../src/arcade/boss/view/camera.ts';
import { TICK_SECONDS } from '../../../src/core/time.ts';

const [NARROW, WHOLE] = [540, 960];

test('a narrow view always has the hero and all that can strike him, and nearly always the Minotaur', () => {
  const ticks = { all: 0, withoutMinotaur: 0, cramped: 0 };
  for (let seed = 1; seed <= 5; seed++) {
    const [duel, bot] = [createDuel(seed, DUEL), createDuelBot()];
    const { hero, boss } = duel;
    for (let left = 0; duel.outcome === 'playing'; ticks.all++) {
      stepDuel(duel, bot(duel));
      left = pan(left, NARROW, hero.x, boss.x, TICK_SECONDS);
      const shows = (x: number) => x >= left && x <= left + NARROW;
      if (!shows(boss.x)) ticks.withoutMinotaur++;
      if (!shows(Math.max(0, hero.x - DUEL.axeRange)) || !shows(Math.min(WHOLE, hero.x + DUEL.axeRange)))
        ticks.cramped++;
    }
  }
  expect(ticks.cramped).toBe(0);
  expect(ticks.withoutMinotaur / ticks.all).toBeLessThan(0.05);
});

test('a view of the whole arena never moves', () => {
  expect([pan(0, WHOLE, 70, 100, 1), pan(0, WHOLE, 890, 800, 1)]).toEqual([0, 0]);
});
