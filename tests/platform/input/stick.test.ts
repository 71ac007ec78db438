// The round dead zone of a stick.
import { expect, test } from 'vitest';
import { readStick } from '../../../src/platform/input/stick.ts';

function read(x: number, y: number) {
  const ways: Record<string, number> = {};
  readStick(x, y, (way, strength) => (ways[way] = strength));
  return { x: ways.StickRight - ways.StickLeft, y: ways.StickDown - ways.StickUp };
}

test('a drifting stick reads as centred', () => {
  expect(read(0.12, -0.14)).toEqual({ x: 0, y: 0 });
});

test('a slight angle is kept, where a square dead zone would snap it to the axis', () => {
  const { x, y } = read(0.9, 0.1);
  expect(y / x).toBeCloseTo(1 / 9);
});

test('a corner of a square gate is no faster than an edge', () => {
  const { x, y } = read(1, 1);
  expect(Math.hypot(x, y)).toBeCloseTo(1);
});
