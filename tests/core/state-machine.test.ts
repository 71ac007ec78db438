// The state machine: time limits, early exits and weighted choices.
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { pickByWeight, type States, stepMachine } from '../../src/core/state-machine.ts';

type Name = 'wait' | 'work' | 'rest';

const STATES: States<Name, string[]> = {
  wait: { weight: 3, limit: { seconds: 0.5, next: 'work' } },
  work: { enter: (log) => log.push('work'), update: (_, ticks) => (ticks === 2 ? 'rest' : undefined) },
  rest: { weight: 1 },
};

test('a state ends when its time is up, or earlier when it asks to', () => {
  const machine = { state: 'wait' as Name, ticks: 0 };
  const entered: string[] = [];
  const visited = Array.from({ length: 35 }, () => {
    const { state } = machine;
    stepMachine(machine, STATES, entered);
    return state;
  });
  expect(visited).toEqual([...Array(30).fill('wait'), 'work', 'work', 'work', 'rest', 'rest']);
  expect(entered).toEqual(['work']);
});

test('states are picked in proportion to their weights, and never without one', () => {
  const random = new Random(1);
  const picks = Array.from({ length: 4000 }, () => pickByWeight(STATES, random));
  expect(picks).not.toContain('work');
  expect(picks.filter((name) => name === 'wait').length / picks.length).toBeCloseTo(0.75, 1);
});
