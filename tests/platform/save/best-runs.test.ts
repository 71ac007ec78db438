// Best runs keep to their budget, give way to a draft's image, and fail in silence.
import { expect, test } from 'vitest';
import { BUDGET } from '../../../src/platform/save/best-runs.ts';
import { MemoryStorage, saveOn } from './support.ts';

function setUp(quota = Infinity) {
  const storage = Object.assign(new MemoryStorage(), { quota });
  const save = saveOn(storage);
  let savedAt = 0;
  const keep = (id: string, size: number) =>
    save.bestRuns.offer(id, async () => ({
      seconds: 9,
      ghost: '#',
      replay: { size } as Blob,
      savedAt: savedAt++,
    }));
  return { storage, save, keep, kept: () => [...storage.runs.keys()].join('') };
}

test('past the budget the oldest go, and a run that is bettered is young again', async () => {
  const { keep, kept } = setUp();
  for (const id of 'abcdefghijakl') await keep(id, BUDGET.all / 10 - 1);
  expect(kept()).toBe('adefghijkl');
});

test('a run is there for whoever asks while it is still being written', async () => {
  const { save, keep } = setUp();
  void keep('a', 1);
  expect(await save.bestRuns.get('a')).toMatchObject({ seconds: 9 });
});

test.each([
  ['too large', Infinity, BUDGET.replay + 1],
  ['refused', 100, 101],
])('where a replay is %s, its ghost is still kept', async (_, quota, size) => {
  const { save, keep } = setUp(quota);
  await keep('a', size);
  expect(await save.bestRuns.get('a')).toEqual({ seconds: 9, ghost: '#', savedAt: 0 });
});

test('a draft’s image takes the room of as few of the oldest as it needs', async () => {
  const { save, keep, kept } = setUp(400);
  for (const id of 'abcd') await keep(id, 100);
  expect(await save.images.put(`data:image/png,${'x'.repeat(150)}`)).toMatch(/^stored:/);
  expect(kept()).toBe('cd');
});

test('where the database is refused, nothing is kept and nothing is said', async () => {
  const { storage, save, keep } = setUp();
  storage.hasDatabase = false;
  await keep('a', 1);
  expect(await save.bestRuns.get('a')).toBeUndefined();
  expect(save.trouble.value).toBeUndefined();
});
