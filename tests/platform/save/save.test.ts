// The save and its import, case by case.
import { describe, expect, test } from 'vitest';
import { exportSave, findClashes, isSaveFile, readSaveFile } from '../../../src/platform/save/transfer.ts';
import { released } from '../../released/files.ts';
import { draftOf, fileOf, importInto, MemoryStorage, read, saveOn } from './support.ts';

const PICTURE = `data:image/png;base64,${'A'.repeat(4000)}`;
const stored = (entry: unknown, format = 1) => JSON.stringify({ format, entry });
const bindingsFile = (bindings: object) => fileOf({ settings: { bindings: { bindings } } });

const IMPOSSIBLE: [store: string, id: string, entry: unknown][] = [
  ['records', 'invaders/voyage', { unit: 'seconds', values: [3] }],
  ['records', 'labyrinth/first/normal', { unit: 'points', values: [3] }],
  ['records', 'labyrinth/first/normal', { unit: 'seconds', values: [-1] }],
  ['records', 'platformer/harbour', { unit: 'seconds', values: [0.001] }],
  ['records', 'boss/duel', { unit: 'points', values: [1e308] }],
  ['records', 'endless', { unit: 'points', values: [2.5] }],
  ['settings', 'custom', { custom: { 'hunter.walkSpeed': 1e12 } }],
  ['settings', 'custom', { custom: { 'hunter.health': -5 } }],
  ['settings', 'custom', { custom: { 'hunter.wings': 2 } }],
  ['settings', 'custom', { custom: { 'protection.low': 2, 'protection.high': 1 } }],
  ['settings', 'bindings', { bindings: { 'labyrinth/fire': ['ControlLeft'] } }],
  ['descents', 'mine', { stage: 'maze', depth: 0 }],
  ['drafts', 'a', draftOf('', { 'a.png': 'https://example.invalid/a.png' })],
];

describe.each(IMPOSSIBLE)('%s/%s as %j', (store, id, entry) => {
  test('is refused in an import, by its place', async () => {
    const refusal = await readSaveFile(fileOf({ [store]: { [id]: entry } }), saveOn());
    expect(refusal).toEqual({ reason: 'damaged', place: expect.stringContaining(`${store}.${id}`) });
  });

  test('is set aside from storage, untouched and unused', async () => {
    const save = saveOn(new MemoryStorage({ [`dedale/${store}/${id}`]: stored(entry) }));
    const exported = JSON.parse(await exportSave(save));
    expect(exported[store]).toEqual({});
    expect(Object.values(exported.setAside)).toEqual([stored(entry)]);
    expect(save.trouble.value).toBe('damaged');
  });
});

test('a draft with an impossible cursor or date is kept', () => {
  const entry = { ...draftOf('mine'), cursor: -0.5, savedAt: 1e99 };
  const save = saveOn(new MemoryStorage({ 'dedale/drafts/a': stored(entry) }));
  expect(save.drafts.get('a')).toMatchObject({ text: 'mine', cursor: 0, savedAt: 0 });
});

test('a later version’s entry stays where it is, and is set aside before its place is taken', () => {
  const storage = new MemoryStorage({ 'dedale/settings/invert': stored({ hologram: true }, 9) });
  const save = saveOn(storage);
  expect(save.chosenSettings()).toEqual({});
  expect(save.trouble.value).toBe('newer');
  expect(storage.length).toBe(1);
  save.changeSetting('invert', true);
  expect(Object.values(save.setAside())).toEqual([stored({ hologram: true }, 9)]);
});

describe('importing settings', () => {
  const MINE = { 'labyrinth/fire': ['KeyG'], 'boss/dash': ['KeyV'] };
  function withMine() {
    const save = saveOn();
    save.changeSetting('bindings', MINE);
    save.changeSetting('invert', true);
    return save;
  }

  test('adds the file’s bindings to mine, and has nothing to ask', async () => {
    const save = withMine();
    const file = bindingsFile({ 'labyrinth/map': ['KeyH'] });
    expect(findClashes(await read(file, save), save)).toEqual([]);
    await importInto(save, file);
    expect(save.chosenSettings()).toEqual({ invert: true, bindings: { ...MINE, 'labyrinth/map': ['KeyH'] } });
  });

  test('lists what would change, and changes it only if told to', async () => {
    const save = withMine();
    const file = fileOf({
      settings: { invert: { invert: false }, bindings: { bindings: { 'labyrinth/map': ['KeyG'] } } },
    });
    expect(findClashes(await read(file, save), save)).toEqual([
      { setting: 'bindings', part: 'labyrinth/fire', mine: ['KeyG'], theirs: undefined },
      { setting: 'bindings', part: 'labyrinth/map', mine: undefined, theirs: ['KeyG'] },
      { setting: 'invert', mine: true, theirs: false },
    ]);
    await importInto(save, file, 'mine');
    expect(save.chosenSettings()).toEqual({ invert: true, bindings: MINE });
    await importInto(save, file, 'theirs');
    expect(save.chosenSettings()).toEqual({
      invert: false,
      bindings: { 'labyrinth/map': ['KeyG'], 'boss/dash': ['KeyV'] },
    });
  });

  test('never joins two custom difficulties into one that cannot be played', async () => {
    const save = saveOn();
    save.changeSetting('custom', { 'protection.low': 0.01, 'protection.high': 0.02 });
    await importInto(
      save,
      fileOf({ settings: { custom: { custom: { 'protection.low': 0.03 } } } }),
      'theirs',
    );
    expect(save.chosenSettings().custom).toEqual({ 'protection.low': 0.03 });
  });
});

describe('images', () => {
  test('take no room in local storage, travel in an export, and go with their last draft', async () => {
    const storage = new MemoryStorage();
    const save = saveOn(storage);
    const drafts = { a: draftOf('one', { 'a.png': PICTURE }), b: draftOf('two', { 'b.png': PICTURE }) };
    await importInto(save, fileOf({ drafts }));
    expect([...storage.items.values()].join('').length).toBeLessThan(500);
    expect(JSON.parse(await exportSave(save)).drafts).toEqual(drafts);
    await save.deleteDraft('a');
    expect(storage.images.size).toBe(1);
    await save.deleteDraft('b');
    expect(storage.images.size).toBe(0);
  });

  test('stay with their draft where there is no database', async () => {
    const storage = Object.assign(new MemoryStorage(), { hasDatabase: false });
    await importInto(saveOn(storage), fileOf({ drafts: { a: draftOf('one', { 'a.png': PICTURE }) } }));
    expect(saveOn(storage).drafts.get('a')?.images).toEqual({ 'a.png': PICTURE });
  });
});

test('a save is told from a maze, however it was saved again', async () => {
  const text = released('export.json');
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
  for (const bytes of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`, utf16]) {
    expect(await isSaveFile(new Blob([bytes]))).toBe(true);
    expect((await read(new Blob([bytes]), saveOn())).drafts.size).toBe(1);
  }
  for (const name of ['maze.json', 'maze.txt'])
    expect(await isSaveFile(new Blob([released(name)]))).toBe(false);
});

test('an imported pack holds the drafts that came with it, though ours have their ids', async () => {
  const save = saveOn();
  const draftPacks = { p: { words: {}, mazes: [{ draft: 'a', words: {} }] } };
  for (const text of ['ours', 'theirs', 'theirs'])
    await importInto(save, fileOf({ drafts: { a: draftOf(text) }, draftPacks }));
  const texts = [...save.draftPacks.all().values()].map(({ mazes }) => save.drafts.get(mazes[0].draft)?.text);
  expect(texts).toEqual(['ours', 'theirs']);
});
