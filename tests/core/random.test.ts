// Seeded streams.
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';

const draw = (random: Random) => Array.from({ length: 5 }, () => random.next());

test('a seed always gives the same numbers, and each stream its own', () => {
  expect(draw(new Random(7))).toEqual(draw(new Random(7)));
  expect(draw(new Random(7, 'cosmetic'))).not.toEqual(draw(new Random(7)));
});

test('neighbouring seeds are evenly spread from their very first draw', () => {
  const sixths = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 6000; seed++) sixths[new Random(seed).integer(0, 5)]++;
  for (const count of sixths) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
