// The pause on a heavy hit.
import { expect, it } from 'vitest';
import { startSession } from '../../../src/arcade/kit/session.ts';

it('holds the rules still while the stage is frozen, and then gives them the key pressed meanwhile', async () => {
  const running = [true, false, false, true, true];
  const stage = { prepare: async () => {}, tick: () => running.shift() };
  const jumps: boolean[] = [];
  const session = await startSession(
    stage,
    { jump: {} },
    {
      state: { outcome: 'playing', events: [] },
      readCommand: (input) => input.pressed('jump'),
      step: (_, jump) => jumps.push(jump),
      view: { afterTick() {} },
    },
  );
  for (const pressed of [false, true, false, false, false]) session.tick({ pressed: () => pressed });
  expect(jumps).toEqual([false, true, false]);
});
