// No sequence of saves, imports, tabs and full storage loses or worsens a record, a binding or a draft.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Save } from '../../../src/platform/save/save.ts';
import { exportSave } from '../../../src/platform/save/transfer.ts';
import { draftOf, fileOf, importInto, MemoryStorage, saveOn } from './support.ts';

const RECORDS = { 'boss/duel': 'points', 'labyrinth/first/normal': 'seconds' } as const;
const kind = <Kind extends string>(name: Kind) => fc.constant(name);
const tab = fc.nat(1);
const record = {
  id: fc.constantFrom(...(Object.keys(RECORDS) as (keyof typeof RECORDS)[])),
  value: fc.integer({ min: 1, max: 99 }),
};
const draftId = fc.constantFrom('a', 'b');

const step = fc.oneof(
  fc.record({ kind: kind('result'), tab, ...record }),
  fc.record({ kind: kind('medal'), tab, medal: fc.constantFrom('par', 'unseen', 'secrets') }),
  fc.record({ kind: kind('bind'), tab }),
  fc.record({ kind: kind('type'), tab, draftId }),
  fc.record({
    kind: kind('import'),
    tab,
    ...record,
    draftId,
    winner: fc.constantFrom('mine' as const, 'theirs' as const),
  }),
  fc.record({ kind: kind('exchange'), tab }),
  fc.record({ kind: kind('hear'), tab }),
  fc.record({ kind: kind('fill'), tab, isFull: fc.boolean(), hasDatabase: fc.boolean() }),
);

type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

/** Everything that was ever earned, chosen or written. */
class Ledger {
  results = { 'boss/duel': new Set<number>(), 'labyrinth/first/normal': new Set<number>() };
  medals = new Set<string>();
  bindings: Record<string, string[]> = {};
  words: string[] = [];
  images: string[] = [];
}

async function perform(action: Step, serial: number, storage: MemoryStorage, tabs: Save[], ledger: Ledger) {
  const save = tabs[action.tab];
  const word = `<${serial}>`;
  const binding = { [`labyrinth/action${serial}`]: [`Key${serial}`] };
  if ('value' in action) ledger.results[action.id].add(action.value);
  if ('draftId' in action) ledger.words.push(word);
  if (action.kind === 'bind' || action.kind === 'import') Object.assign(ledger.bindings, binding);
  switch (action.kind) {
    case 'result':
      return save.records.add(action.id, { unit: RECORDS[action.id], values: [action.value] });
    case 'medal':
      ledger.medals.add(action.medal);
      return save.progress.add('antechamber', [action.medal]);
    case 'bind':
      return save.changeSetting('bindings', { ...save.settings.get('bindings')?.bindings, ...binding });
    case 'type': {
      const draft = save.drafts.get(action.draftId) ?? draftOf('');
      return save.drafts.set(action.draftId, { ...draft, text: draft.text + word });
    }
    case 'import': {
      const image = `data:image/png;base64,${word}`;
      ledger.images.push(image);
      const contents = {
        settings: { bindings: { bindings: binding } },
        records: { [action.id]: { unit: RECORDS[action.id], values: [action.value] } },
        drafts: { [action.draftId]: draftOf(word, { 'a.png': image }) },
      };
      return importInto(save, fileOf(contents), action.winner);
    }
    case 'exchange':
      return importInto(save, new Blob([await exportSave(tabs[1 - action.tab])]));
    case 'hear':
      return save.refresh();
    case 'fill':
      return void Object.assign(storage, { isFull: action.isFull, hasDatabase: action.hasDatabase });
  }
}

async function expectWhole(save: Save, { results, medals, bindings, words, images }: Ledger) {
  for (const [id, values] of Object.entries(results)) {
    const best = [...values].sort((a, b) => (id === 'boss/duel' ? b - a : a - b)).slice(0, 5);
    expect(save.records.get(id)?.values ?? []).toEqual(best);
  }
  expect(new Set(save.progress.get('antechamber'))).toEqual(medals);
  expect(save.chosenSettings().bindings ?? {}).toEqual(bindings);
  const drafts: ReturnType<typeof draftOf>[] = Object.values(JSON.parse(await exportSave(save)).drafts);
  expect(words.filter((word) => !drafts.some(({ text }) => text.includes(word)))).toEqual([]);
  expect(drafts.flatMap((draft) => Object.values(draft.images))).toEqual(expect.arrayContaining(images));
}

test('all of it is in the two tabs’ exports, and in storage once there is room', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
      const [storage, ledger] = [new MemoryStorage(), new Ledger()];
      const tabs = [saveOn(storage), saveOn(storage)];
      for (const [serial, action] of steps.entries()) await perform(action, serial, storage, tabs, ledger);

      const elsewhere = saveOn();
      for (const save of tabs) await importInto(elsewhere, new Blob([await exportSave(save)]));
      await expectWhole(elsewhere, ledger);

      storage.isFull = false;
      for (const save of tabs) save.refresh();
      await expectWhole(saveOn(storage), ledger);
    }),
    { seed: 1, numRuns: 300 },
  );
});
