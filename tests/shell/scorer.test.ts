// What a run leaves in the save.
import { expect, test } from 'vitest';
import type { Run } from '../../src/shell/flow/flow.ts';
import type { Level } from '../../src/shell/flow/level.ts';
import { firstModeToPlay } from '../../src/shell/levels/progress.ts';
import { Scorer } from '../../src/shell/runs/scorer.ts';
import { saveOn } from '../platform/save/support.ts';

const DUEL: Level = { kind: 'arcade', game: 'boss', mode: 'duel' };
const FIRST: Level = { kind: 'pack', pack: 'campaign', id: 'antechamber' };
const WIN = { tally: [], result: { unit: 'seconds', value: 30 }, medals: ['par'] } as const;

const runOf = (level: Level, rest: Partial<Run> = {}): Run => ({
  kind: 'run',
  id: 1,
  level,
  isDemo: false,
  phase: { name: 'paused' },
  ...rest,
});
const points = (value: number) => ({ tally: [], result: { unit: 'points', value } }) as const;

test('a score is kept at every pause, and the run still takes one place in the records', () => {
  const save = saveOn();
  save.records.set('boss/duel', { unit: 'points', values: [500, 100] });
  const scorer = new Scorer(save, DUEL, 'normal');
  const after = (score: number) => {
    scorer.record(runOf(DUEL), points(score));
    return [save.records.get('boss/duel')?.values, scorer.isBest];
  };
  expect([0, 100, 300, 500, 600, 600].map(after)).toEqual([
    [[500, 100], false],
    [[500, 100], false],
    [[500, 300, 100], false],
    [[500, 100], false],
    [[600, 500, 100], true],
    [[600, 500, 100], true],
  ]);
});

test.each([
  ['a win', 'normal', { outcome: 'won' }, ['par'], [30]],
  ['a win with insight', 'normal', { outcome: 'won', waivedBy: 'insight' }, [], undefined],
  ['a win at custom difficulty', 'custom', { outcome: 'won' }, [], undefined],
  ['a run that is left', 'normal', {}, undefined, undefined],
] as const)('%s in the campaign', (_, difficulty, rest, medals, times) => {
  const save = saveOn();
  new Scorer(save, FIRST, difficulty).record(runOf(FIRST, rest), WIN);
  expect(save.progress.get('antechamber')).toEqual(medals);
  expect(save.records.get(`labyrinth/campaign/antechamber/${difficulty}`)?.values).toEqual(times);
});

test('a win with no time, as after a shrine, still counts, and its rank joins what was earned before', () => {
  const save = saveOn();
  save.progress.set('antechamber', ['unseen']);
  const report = {
    tally: [],
    medals: ['secrets'],
    rank: { name: 'hunter', shortOfNext: undefined },
  } as const;
  new Scorer(save, FIRST, 'normal').record(runOf(FIRST, { outcome: 'won' }), report);
  expect(save.progress.get('antechamber')).toEqual(['unseen', 'secrets', 'hunter']);
  expect(save.records.get('labyrinth/campaign/antechamber/normal')).toBeUndefined();
});

test('a custom difficulty does not stop an arcade game from counting', () => {
  expect(new Scorer(saveOn(), DUEL, 'custom').counts(runOf(DUEL))).toBe(true);
});

test('a game of levels opens on the first that is not done', () => {
  const save = saveOn();
  save.records.set('platformer/one', { unit: 'seconds', values: [9] });
  const game = { hasLevels: true, modes: [{ id: 'one' }, { id: 'two' }] };
  expect(firstModeToPlay('platformer', game as never, save).id).toBe('two');
});
