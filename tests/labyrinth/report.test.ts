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

test('a win at par, as a ghost and with every secret, earns all three medals and a quarter off its time', () => {
  const report = reportOn(ended(FULL, 'won', { ticks: ticksIn(60), secrets: 1 }));
  expect(report.medals).toEqual(['par', 'unseen', 'secrets']);
  expect(report.result).toEqual({ unit: 'seconds', value: 45 });
  expect(linesOf(report)).toEqual([
    'Time 1:00.0',
    'Par 1:00',
    'Guardians felled 0 / 1',
    'Times seen 0',
    'Secrets 1 / 1',
    'Time kept (−25%) 0:45.0',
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
  expect([report.result, report.medals, report.rank]).toEqual([undefined, undefined, undefined]);
  expect(linesOf(report).join()).not.toContain('Ghost');
});

test('killing everyone unseen earns neither the ghost’s medal nor its bonus', () => {
  const report = reportOn(ended(FULL, 'won', { ticks: ticksIn(60), kills: 1 }));
  expect(report).toMatchObject({ medals: ['par'], result: { value: 60 } });
  expect(report.rank).toEqual({ name: 'shadow', shortOfNext: { en: 'one kill', fr: 'une victime' } });
});

test('a win that went on from a shrine keeps its rank and its secrets, but no time and no medal for par', () => {
  const report = reportOn(ended(FULL, 'won', { ticks: ticksIn(20), secrets: 1, resumes: 1 }));
  expect(report).toMatchObject({ result: undefined, medals: ['unseen', 'secrets'], rank: { name: 'ghost' } });
  expect(report.remark?.en).toContain('shrine');
});

test('the loot of a maze includes what its guardians carry', () => {
  const text = 'L = loot 50\nK = sentinel carries loot 20\n+-------+\n|C L K T|\n+-------+';
  expect(linesOf(reportOn(ended(text, 'won', { loot: 50, pins: 1 })))).toEqual(
    expect.arrayContaining(['Loot 50 / 70', 'Pins pulled 1']),
  );
});

test.each([
  [0, 'Struck down by a marksman, 14 cells away, on your left.'],
  [Math.PI / 2, 'Struck down by a marksman, 14 cells away, behind you.'],
  [-2.5 * Math.PI - 0.8, 'Struck down by a marksman, 14 cells away, ahead on your right.'],
])('a defeat names who struck, and from where for a hunter who looked along %f', (heading, words) => {
  const world = ended(FULL, 'lost', {});
  world.hunter.heading = heading;
  world.lastHarm = { by: 'marksman', from: { x: world.hunter.x, y: world.hunter.y - 14 }, damage: 40 };
  expect(reportOn(world).remark?.en).toBe(words);
});
