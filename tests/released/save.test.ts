// A browser's save and its export, as release 0.1.0 wrote them, open whole.
import { expect, test } from 'vitest';
import type { Save } from '../../src/platform/save/save.ts';
import { exportSave } from '../../src/platform/save/transfer.ts';
import { bestResultOf, earlierResultOf } from '../../src/shell/menus/results.ts';
import { Scorer } from '../../src/shell/runs/scorer.ts';
import { importInto, MemoryStorage, saveOn } from '../platform/save/support.ts';
import { released } from './files.ts';

const storage = () => new MemoryStorage(JSON.parse(released('local-storage.json')));

async function expectWhole(save: Save) {
  const { settings, records, progress, drafts } = JSON.parse(released('export.json'));
  const exported = JSON.parse(await exportSave(save));
  expect(exported).toMatchObject({ settings, records, progress, drafts });
  expect(Object.keys(exported.drafts)).toHaveLength(1);
  expect(save.trouble.value).toBeUndefined();
}

test('local storage opens whole, before and after its images are moved', async () => {
  const browser = storage();
  await expectWhole(saveOn(browser));
  await saveOn(browser).moveImagesOut();
  expect(browser.images.size).toBe(1);
  await expectWhole(saveOn(browser));
});

test('the export opens whole in a fresh browser, and adds nothing to the one that wrote it', async () => {
  for (const save of [saveOn(), saveOn(storage())]) {
    await importInto(save, new Blob([released('export.json')]));
    await expectWhole(save);
  }
});

test('a redrawn maze keeps its medals and its old time, and a slower time is still its record', () => {
  const save = saveOn(storage());
  const level = { kind: 'pack', pack: 'campaign', id: 'antechamber' } as const;
  const times = () => [bestResultOf(save, level), earlierResultOf(save, level)];
  expect(times()).toEqual([undefined, '0:07.1']);

  const scorer = new Scorer(save, level, 'normal');
  scorer.record(
    { kind: 'run', id: 1, level, isDemo: false, phase: { name: 'ended' }, outcome: 'won' },
    { tally: [], result: { unit: 'seconds', value: 90 }, medals: ['unseen'] },
  );
  expect([scorer.isBest, ...times()]).toEqual([true, '1:30.0', '0:07.1']);
  expect(save.progress.get('antechamber')).toEqual(['par', 'secrets', 'unseen']);
});
