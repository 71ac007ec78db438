// Clock readings.
import { expect, test } from 'vitest';
import { formatClock } from '../../src/core/time.ts';

test('a time that rounds up to a minute carries over', () => {
  expect([formatClock(59.97, 1), formatClock(59.6), formatClock(65.31, 1)]).toEqual([
    '1:00.0',
    '1:00',
    '1:05.3',
  ]);
});
