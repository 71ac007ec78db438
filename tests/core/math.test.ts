// The functions that every engine agrees on.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, sin } from '../../src/core/math.ts';

const number = fc.oneof(
  fc.double({ min: -1e4, max: 1e4, noNaN: true }),
  fc.integer({ min: -1e4, max: 1e4 }).map((n) => n / 500),
);

test('they agree with the engine’s own to eleven places', () => {
  fc.assert(
    fc.property(number, number, (a, b) => {
      expect(sin(a)).toBeCloseTo(Math.sin(a), 11);
      expect(cos(a)).toBeCloseTo(Math.cos(a), 11);
      // Adding 0 turns -0 into 0, which has no side.
      expect(atan2(a, b)).toBeCloseTo(Math.atan2(a + 0, b + 0), 11);
    }),
    { numRuns: 2000 },
  );
  expect([atan2(0, 0), atan2(0, -1), atan2(-1, 0), sin(0), cos(0)]).toEqual([0, Math.PI, -Math.PI / 2, 0, 1]);
});

/** Squares and powers of two are exact in every engine. */
const OTHER_POWER = /(?<!\b2) \*\* (?!2(?![\d.])).*/g;

// The linter keeps the engine's own functions out of the rules, but cannot see an operator.
test('the rules raise to no power but a square', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\b(core|rules|generator)\b.*\.ts$/.test(name),
  );
  const powersIn = (name: string) => readFileSync(`src/${name}`, 'utf8').match(OTHER_POWER) ?? [];
  expect(files.length).toBeGreaterThan(100);
  expect(files.flatMap((name) => powersIn(name).map((power) => name + power))).toEqual([]);
  expect('a ** 2, 2 ** 24, b ** 2.5'.match(OTHER_POWER)).toEqual([' ** 2.5']);
});
