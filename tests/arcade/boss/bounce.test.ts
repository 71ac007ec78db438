// The Minotaur's Bounce: the speed of each leg, how he picks a direction, and when he stops.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { FLOOR } from '../../../src/arcade/boss/rules/arena.ts';
import { stepBounce } from '../../../src/arcade/boss/rules/bounce.ts';
import { duelIn, play, skipWindUp } from './scene.ts';

/** Plays a Bounce out, and measures the speed of each leg from how far he moves. */
function legsOf(seed: number) {
  const duel = skipWindUp(duelIn('bounce', seed));
  const { boss } = duel;
  const legs: number[] = [];
  let turned = true;
  while (boss.state === 'bounce') {
    turned = play(duel, 1).includes('crash') || turned;
    if (turned && boss.state === 'bounce')
      legs.push(Math.round(60 * Math.hypot(boss.x - boss.lastX, boss.y - boss.lastY)));
    turned = false;
  }
  return { legs, next: boss.state, ended: duel.events.some(({ kind }) => kind === 'crash') };
}

/** A Minotaur who has just run into the left wall, and whose next directions are these shares of a turn. */
function againstWall(...draws: number[]) {
  const duel = duelIn('bounce');
  Object.assign(duel.boss, { x: FLOOR.left + duel.boss.halfWidth, heading: Math.PI });
  const random = vi.spyOn(duel.random, 'next').mockImplementation(() => draws.shift() ?? 0.5);
  stepBounce(duel);
  return { boss: duel.boss, tries: random.mock.calls.length };
}

test('the six legs run at 100, 100, 210, 320, 430 and 540 px/s, and the sixth collision leads to Waypoint', () => {
  expect(legsOf(1)).toEqual({ legs: [100, 100, 210, 320, 430, 540], next: 'waypoint', ended: true });
});

test('six legs usually fit in the time limit', () => {
  const runs = Array.from({ length: 60 }, (_, seed) => legsOf(seed));
  expect(runs.filter(({ legs, ended }) => ended && legs.length === 6).length).toBeGreaterThan(48);
});

test('each Bounce starts afresh, in a random direction', () => {
  const duel = duelIn('shoot');
  Object.assign(duel.boss.bounce, { count: 5, factor: 6.5 });
  while (duel.boss.state !== 'bounce') play(duel, 1);
  expect(duel.boss.bounce).toEqual({ count: 0, factor: 1, speed: 100 });
  const quarters = Array.from({ length: 30 }, (_, seed) =>
    Math.floor(duelIn('bounce', seed).boss.heading / (Math.PI / 2)),
  );
  expect(new Set(quarters).size).toBe(4);
});

test('he tries directions until one is free', () => {
  const { boss, tries } = againstWall(0.5, 0.4, 0.6, 0.1, 0);
  expect(tries).toBe(4);
  expect(boss.heading).toBeCloseTo(0.2 * Math.PI);
});

test('he gives up after 100 tries, and still does not enter the wall', () => {
  const { boss, tries } = againstWall();
  expect(tries).toBe(100);
  expect(boss.bounce).toEqual({ count: 1, factor: 2.1, speed: 100 });
  expect(boss.x - boss.halfWidth).toBe(FLOOR.left);
});

test('only tiles turn him: he runs over the hero', () => {
  const duel = skipWindUp(duelIn('bounce'));
  const { boss, hero } = duel;
  boss.heading = Math.PI;
  // Any mask but an empty one would now meet him.
  hero.layer = ~0;
  duel.collider.add(hero);
  const events = play(duel, 150);
  expect(events).toContain('wound');
  expect(events).not.toContain('crash');
  expect(boss.x).toBeLessThan(hero.x + 100);
  expect(boss.lastX - boss.x).toBeCloseTo(100 / 60);
});

test('he never leaves the arena, however fast he is', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(1, 50, 5000), (seed, factor) => {
      const duel = duelIn('bounce', seed);
      const { boss } = duel;
      boss.bounce.factor = factor;
      while (!stepBounce(duel)) {
        const across = Math.min(boss.x - FLOOR.left, FLOOR.right - boss.x) - boss.halfWidth;
        const down = Math.min(boss.y - FLOOR.top, FLOOR.bottom - boss.y) - boss.halfHeight;
        if (Math.min(across, down) < -1e-6) return false;
      }
      return true;
    }),
    { seed: 1 },
  );
});
