// A thought that never ends is told from many short ones, and from none.
import { afterEach, expect, test, vi } from 'vitest';
import { Pulse } from '../../src/lab/sandbox/pulse.ts';

afterEach(() => vi.useRealTimers());

test('only one long call is a stall', () => {
  vi.useFakeTimers();
  const shared = new Int32Array(1);
  const [sandbox, onStall] = [new Pulse(shared), vi.fn()];
  const stop = new Pulse(shared).watch(onStall);
  vi.advanceTimersByTime(60_000);
  for (let call = 0; call < 10; call++) {
    sandbox.beat();
    vi.advanceTimersByTime(9000);
  }
  expect(onStall).not.toHaveBeenCalled();
  vi.advanceTimersByTime(9000);
  expect(onStall).toHaveBeenCalledOnce();
  stop();
});
