// The tally, the recorded time and the medals at the end of a run.
import { expect, test } from 'vitest';
import { ticksIn } from '../../src/core/time.ts';
import { reportOn } from '../../src/labyrinth/report.ts';
import type { Tally } from '../../src/labyrinth/rules/world.ts';
import { worldOf } from './rules/mazes.ts';

const FULL = `
par = 60
R = secret
+-------+
|C R G T|
+-------+`;

function ended(text: string, outcome: 'won' | 'lost', tally: Partial<Tally>) {
  const world = worldOf(text);
  world.outcome = outcome;
  Object.assign(world.tally, tally);
  return world;
}

const linesOf = (report: ReturnType<typeof reportOn>) =>
  report.tally.map(({ label, value }) => `${label.en} ${value}`);

test('a win at par, never seen and with every secret, earns all three medals and a quarter off its time', () => {
  const report = reportOn(ended(FULL, 'won', { ticks: ticksIn(60), secrets: 1 }));
  expect(report.medals).toEqual(['par', 'unseen', 'secrets']);
  expect(report.result).toEqual({ unit: 'seconds', value: 45 });
  expect(linesOf(report)).toEqual([
    'Time 1:00.0',
    'Par 1:00',
    'Guardians felled 0 / 1',
    'Times seen 0',
    'Secrets 1 / 1',
    'Bonus: never seen −0:15.0',
    'Final time 0:45.0',
  ]);
});

test('a win that is late, seen and misses a secret keeps its plain time and earns nothing', () => {
  const report = reportOn(ended(FULL, 'won', { ticks: ticksIn(61), timesSeen: 1 }));
  expect(report.medals).toEqual([]);
  expect(report.result?.value).toBe(61);
});

test('a maze with no par, guardian or secret gives no medal for them', () => {
  const report = reportOn(ended('+---+\n|C T|\n+---+', 'won', { ticks: 60 }));
  expect(report.medals).toEqual([]);
  expect(report.medalsOffered).toEqual([]);
  expect(linesOf(report)).toEqual(['Time 0:01.0']);
});

test('a loss has no result, medal or bonus', () => {
  const report = reportOn(ended(FULL, 'lost', { ticks: 60, secrets: 1 }));
  expect(Object.keys(report)).toEqual(['tally']);
  expect(linesOf(report).join()).not.toContain('Bonus');
});
