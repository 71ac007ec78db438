// The hero of the duel: moving, dashing, his sword and his wounds.
import { expect, test } from 'vitest';
import { fireShot } from '../../../src/arcade/boss/rules/hazards.ts';
import { dropLoot } from '../../../src/arcade/boss/rules/loot.ts';
import { distance } from '../../../src/core/math.ts';
import { duelIn, play } from './scene.ts';

/** A shot that will reach the hero in a few ticks. */
function underFire() {
  const duel = duelIn('idle');
  fireShot(duel, { x: duel.hero.x + 45, y: duel.hero.y }, Math.PI);
  return duel;
}

test('the hero moves at one speed in all eight directions', () => {
  for (const [x, y] of [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => [across, down]))) {
    const duel = duelIn('idle');
    const start = { ...duel.hero };
    play(duel, 12, { x, y });
    expect(distance(start, duel.hero)).toBeCloseTo(x || y ? duel.tuning.heroSpeed / 5 : 0);
    expect([
      Math.sign(Math.round(duel.hero.x - start.x)) + 0,
      Math.sign(Math.round(duel.hero.y - start.y)) + 0,
    ]).toEqual([x, y]);
  }
});

test('a shot takes a heart and knocks him back, and the next does not at once', () => {
  const duel = underFire();
  const { x, hearts } = duel.hero;
  fireShot(duel, { x: x + 55, y: duel.hero.y }, Math.PI);
  play(duel, 40);
  expect(duel.hero.hearts).toBe(hearts - 1);
  expect(duel.hero.x).toBeLessThan(x - 30);
});

test('a dash goes through a shot, and must recharge', () => {
  const duel = underFire();
  expect(play(duel, 30, { dash: true })).toEqual(['dash']);
});

test('the sword sends a shot back into the Minotaur', () => {
  const duel = underFire();
  expect([...play(duel, 1, { swing: true }), ...play(duel, 40)]).toEqual([
    'swing',
    'parry',
    'heavyHit',
    'shotSpent',
  ]);
});

test('a swing hits once, the third is heavy, and an idle Minotaur takes double', () => {
  const lost = (state: 'idle' | 'shoot') => {
    const duel = duelIn(state);
    duel.hero.x = duel.boss.x - 45;
    play(duel, 45, { swing: true });
    return duel.tuning.bossHealth - duel.boss.health;
  };
  expect([lost('shoot'), lost('idle')]).toEqual([4, 8]);
});

test('wine waits until the hero is hurt', () => {
  const duel = duelIn('roar');
  duel.loot.length = 0;
  dropLoot(duel, 'wine', duel.hero);
  play(duel, 45);
  Object.assign(duel.hero, { x: duel.loot[0].x, y: duel.loot[0].y });
  expect(play(duel, 5)).toEqual([]);
  duel.hero.hearts--;
  expect(play(duel, 5)).toEqual(['wine']);
  expect(duel.hero.hearts).toBe(duel.tuning.heroHearts);
});
