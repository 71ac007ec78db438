// Wheels and trackpads, as their events are documented.
import { expect, test } from 'vitest';
import { WheelSteps } from '../../../src/platform/input/wheel.ts';

function stepsOf(gap: number, rolls: Partial<WheelEvent>[]) {
  const wheel = new WheelSteps();
  const plain = { deltaX: 0, deltaY: 0, deltaMode: 0, shiftKey: false };
  return rolls.flatMap((roll, index) => wheel.read({ ...plain, ...roll, timeStamp: index * gap }) ?? []);
}

test.each([
  ['pixels', { deltaY: 100 }],
  ['lines', { deltaY: 3, deltaMode: 1 }],
  ['pages', { deltaY: 1, deltaMode: 2 }],
  ['pixels sideways, with Shift held', { deltaX: 100, shiftKey: true }],
])('each notch of a wheel that reports %s is one step', (_, notch) => {
  expect(stepsOf(50, [notch, notch, notch])).toEqual(['WheelDown', 'WheelDown', 'WheelDown']);
});

test('a whole swipe, with its glide, is one step', () => {
  const swipe = Array.from({ length: 60 }, (_, at) => ({ deltaY: -2 - 70 * Math.sin((at / 60) * Math.PI) }));
  expect(stepsOf(16, swipe)).toEqual(['WheelUp']);
});

test('a brush of the trackpad, or a swipe sideways, is none', () => {
  expect(stepsOf(16, [{ deltaY: 3 }, { deltaY: 5 }, { deltaX: 300 }])).toEqual([]);
});

test('a wheel whose lone notches are tiny, as on a Mac, still steps', () => {
  expect(stepsOf(400, [{ deltaY: 4.000244140625 }, { deltaY: 4.000244140625 }])).toEqual([
    'WheelDown',
    'WheelDown',
  ]);
});
