// The daily maze's streak, and its result to paste.
import { afterEach, expect, test, vi } from 'vitest';
import { TWISTS, twistOf } from '../../src/labyrinth/generator/twists.ts';
import { RESULT_WORDS } from '../../src/labyrinth/words.ts';
import type { Save } from '../../src/platform/save/save.ts';
import { exportSave } from '../../src/platform/save/transfer.ts';
import { resultOfDay } from '../../src/shell/daily/result.ts';
import { streakOn } from '../../src/shell/daily/streak.ts';
import type { Run } from '../../src/shell/flow/flow.ts';
import { today } from '../../src/shell/levels/unseeded.ts';
import { Scorer } from '../../src/shell/runs/scorer.ts';
import { importInto, MemoryStorage, saveOn } from '../platform/save/support.ts';

const REPORT = {
  tally: [
    { label: RESULT_WORDS.time, value: '3:12.4' },
    { label: RESULT_WORDS.loot, value: '40 / 120' },
  ],
  result: { unit: 'seconds', value: 192.4 },
  rank: { name: 'shadow', shortOfNext: undefined },
} as const;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Opens the daily maze at one moment, and returns what wins it. */
function openAt(moment: string, save: Save, named = {}) {
  vi.setSystemTime(moment);
  const level = { kind: 'daily', date: today(), ...named } as const;
  const scorer = new Scorer(save, level, 'normal');
  return (rest: Partial<Run> = {}) =>
    scorer.record(
      { kind: 'run', id: 1, level, isDemo: false, phase: { name: 'ended' }, outcome: 'won', ...rest },
      REPORT,
    );
}

test('it runs over a leap day and a change of zone, waits for today, and ends with a day missed', () => {
  const save = saveOn();
  // The second and third are the same day in UTC.
  for (const moment of ['02-28T12:00Z', '02-28T17:00-08:00', '03-01T09:00+13:00', '03-01T23:59Z'])
    openAt(`2032-${moment}`, save)();
  expect(['01', '02', '03'].map((day) => streakOn(save, `2032-03-${day}`))).toEqual([3, 3, 0]);
});

test('a run counts for the day on which it began, and a clock that is set wrong loses nothing', () => {
  const save = saveOn();
  const win = openAt('2031-05-04T23:58Z', save);
  vi.setSystemTime('2031-05-05T00:03Z');
  win();
  for (const moment of ['2040-01-01T12:00Z', '2020-01-01T12:00Z']) openAt(moment, save)();
  expect(streakOn(save, '2031-05-05')).toBe(1);
  openAt('2031-05-05T12:00Z', save)();
  expect(streakOn(save, '2031-05-05')).toBe(2);
});

test('a loss, a win with insight and a link to another day add nothing, and a link to today does', () => {
  const [save, now, race] = [saveOn(), '2031-05-05T12:00Z', '#ghost=1.x'];
  openAt(now, save)({ outcome: 'lost' });
  openAt(now, save)({ waivedBy: 'insight' });
  openAt(now, save, { raceLink: race, date: '2031-05-04' })();
  expect(streakOn(save, '2031-05-05')).toBe(0);
  openAt(now, save, { raceLink: race })();
  expect(streakOn(save, '2031-05-05')).toBe(1);
});

test('days won in two tabs and in another browser add up, and the result says so', async () => {
  const [storage, elsewhere] = [new MemoryStorage(), saveOn()];
  const [first, second] = [saveOn(storage), saveOn(storage)];
  openAt('2031-05-03T12:00Z', first)();
  openAt('2031-05-04T12:00Z', elsewhere)();
  openAt('2031-05-05T12:00Z', second)();
  await importInto(first, new Blob([await exportSave(elsewhere)]));
  vi.stubGlobal('navigator', { languages: ['en'] });
  expect(resultOfDay(second, '2031-05-05', 'hard', REPORT).split('\n')).toEqual([
    `Dédale 2031-05-05 · ${TWISTS[twistOf('2031-05-05')].name.en}`,
    '🌒 Shadow · 3:12.4 · loot 40/120 · on hard',
    '🔥 3 days in a row',
    'Race my ghost: ',
  ]);
  const resumed = resultOfDay(saveOn(), '2031-05-05', 'normal', { ...REPORT, result: undefined });
  expect(resumed).toMatch(/3:12.4 · from a shrine · loot 40\/120\nYour turn: $/);
});
