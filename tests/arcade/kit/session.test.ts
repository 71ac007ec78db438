// The pause on a heavy hit, and the closing jingle.
import { expect, it } from 'vitest';
import { startSession } from '../../../src/arcade/kit/session.ts';
import { JINGLES } from '../../../src/arcade/kit/sounds.ts';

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

it.each(['won', 'lost'])('plays its jingle once when the game is %s', async (outcome) => {
  const played = [];
  const stage = { prepare: async () => {}, tick: () => true, play: (sound) => played.push(sound) };
  const outcomes = ['playing', outcome, outcome];
  const session = await startSession(
    stage,
    {},
    {
      state: { outcome: 'playing', events: [] },
      readCommand() {},
      step: (state) => (state.outcome = outcomes.shift()),
      view: { afterTick() {} },
    },
  );
  while (outcomes.length > 0) session.tick({});
  expect(played).toEqual([JINGLES[outcome]]);
});
