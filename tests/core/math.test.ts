// The linter keeps the engine's own functions out of the rules. It cannot see an operator, so this does.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Squares and powers of two are exact in every engine. */
const OTHER_POWER = /(?<!\b2) \*\* (?!2(?![\d.])).*/g;

test('the rules raise to no power but a square', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\b(core|rules|generator)\b.*\.ts$/.test(name),
  );
  const powersIn = (name: string) => readFileSync(`src/${name}`, 'utf8').match(OTHER_POWER) ?? [];
  expect(files.length).toBeGreaterThan(100);
  expect(files.flatMap((name) => powersIn(name).map((power) => name + power))).toEqual([]);
  expect('a ** 2, 2 ** 24, b ** 2.5'.match(OTHER_POWER)).toEqual([' ** 2.5']);
});
