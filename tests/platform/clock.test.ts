// The fixed step: how frames of any length become ticks.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clock } from '../../src/platform/clock.ts';

function ticksOver(frames: number[]) {
  const clock = new Clock();
  clock.advance(0);
  return frames.reduce((ticks, seconds) => ticks + clock.advance(seconds), 0) + clock.blend;
}

test.each([30, 60, 144])('ten seconds at %i Hz are 600 ticks', (hertz) => {
  expect(ticksOver(Array(hertz * 10).fill(1 / hertz))).toBeCloseTo(600, 6);
});

test('uneven frames neither gain nor lose time', () => {
  fc.assert(
    fc.property(fc.array(fc.double({ min: 0, max: 0.2, noNaN: true })), (frames) => {
      expect(ticksOver(frames)).toBeCloseTo(frames.reduce((sum, seconds) => sum + seconds, 0) * 60, 6);
    }),
    { seed: 1 },
  );
});

test('a minute-long stall catches up by only twelve ticks', () => {
  expect(ticksOver([60])).toBeCloseTo(12, 6);
});
