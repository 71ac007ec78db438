// Drafts in one tab and in two, on storage in memory.
import { Text } from '@codemirror/state';
import { computed, signal } from '@preact/signals';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { settings } from '../../src/platform/settings.ts';
import { Drafts, labelsOf } from '../../src/workshop/drafts/drafts.ts';
import { emptyRoom } from '../../src/workshop/drafts/starter.ts';
import { nameIn } from '../../src/workshop/maze/header.ts';
import { MemoryStorage, saveOn } from '../platform/save/support.ts';
import { released } from '../released/files.ts';

const ROOM = emptyRoom(7, 5);
const usual = settings.value;
beforeEach(() => void (settings.value = { ...usual, language: 'en' }));
afterEach(() => void (settings.value = usual));

/** `id` is what the tab remembers across a reload. */
function openTab(storage: MemoryStorage, id = '') {
  const doc = signal(Text.empty);
  const type = (text: string) => void (doc.value = Text.of(text.split(/\r?\n/)));
  const nameInHeader = computed(() => nameIn(doc.value, undefined));
  const editor = { doc, cursor: signal(0), nameInHeader, load: type, replace: type };
  const drafts = new Drafts(saveOn(storage), editor, signal(id));
  const names = () =>
    drafts
      .list()
      .map(([, { name }]) => name)
      .sort();
  return { drafts, type, names, text: () => doc.value.toString() };
}

it('a new draft is always new, and a file that is opened twice is one draft', () => {
  const { drafts, names } = openTab(new MemoryStorage());
  drafts.create('One', ROOM);
  drafts.create('Two', ROOM);
  for (const name of ['file', 'file', 'other file']) drafts.receive(name, ROOM.replaceAll('\n', '\r\n'), {});
  drafts.receive('file', ROOM.replaceAll('\n', '\u2028'), {});
  expect(names()).toEqual(['One', 'Two', 'file', 'other file']);
});

it('drafts of one name are numbered from the oldest, whichever was changed last', () => {
  const { drafts, type } = openTab(new MemoryStorage());
  const ids = ['hall', 'hall (2)', 'hall', 'hall'].map((name, at) => {
    drafts.receive(name, `${ROOM}# ${at}`, {});
    return drafts.id.value;
  });
  drafts.open(ids[0]);
  type(`${ROOM}# changed`);
  const labels = labelsOf(drafts.list());
  expect(ids.map((id) => labels.get(id))).toEqual(['hall', 'hall (2)', 'hall (3)', 'hall (4)']);
});

it('a draft has its header’s name, or else its file’s', () => {
  const { drafts, type, names } = openTab(new MemoryStorage());
  drafts.receive('room', ROOM, {});
  type(`name = Knossos\n${ROOM}`);
  expect([drafts.name.value, names()]).toEqual(['Knossos', ['Knossos']]);
  type(ROOM);
  drafts.receive('file', `title = Malia\n${ROOM}`, {});
  expect(names()).toEqual(['Malia', 'room']);
});

it('a reload gives a tab its own draft, or the starter that it had not changed', () => {
  const storage = new MemoryStorage();
  const [idle, first, second] = [openTab(storage), openTab(storage), openTab(storage)];
  first.drafts.create('First', ROOM);
  second.drafts.create('Second', ROOM);
  const reloaded = [idle, first, second].map(({ drafts }) => openTab(storage, drafts.id.value));
  expect(reloaded.map(({ drafts }) => drafts.name.value)).toEqual(['My maze', 'First', 'Second']);
});

it('a tab follows another, and goes on in a copy where both changed the draft at once', () => {
  const storage = new MemoryStorage();
  const first = openTab(storage);
  first.drafts.create('room', ROOM);
  const second = openTab(storage);
  second.type(`${ROOM}# seen`);
  first.drafts.save.refresh();
  expect(first.text()).toBe(`${ROOM}# seen`);

  second.type(`${ROOM}# theirs`);
  first.type(`${ROOM}# mine`);
  expect(Object.fromEntries(first.drafts.list().map(([, { name, text }]) => [name, text]))).toEqual({
    room: `${ROOM}# theirs`,
    'room (copy)': `${ROOM}# mine`,
  });
});

it('a draft that storage refused is saved once there is room', () => {
  const storage = new MemoryStorage();
  const { drafts } = openTab(storage);
  drafts.create('Old', ROOM);
  const old = drafts.id.value;
  storage.isFull = true;
  drafts.create('New', ROOM);
  expect(drafts.isUnsaved.value).toBe(true);
  storage.isFull = false;
  drafts.delete(old);
  expect([drafts.isUnsaved.value, openTab(storage).names()]).toEqual([false, ['New']]);
});

it('an image that is replaced leaves the database', async () => {
  const storage = new MemoryStorage();
  const { drafts } = openTab(storage);
  for (const url of ['data:image/png;base64,AA', 'data:image/png;base64,BB'])
    drafts.addImages(await drafts.save.images.putAll({ 'a.png': url }));
  expect([...storage.images.values()]).toEqual(['data:image/png;base64,BB']);
});

it('a draft of the first release opens whole, and keeps its images and its name when it is edited', async () => {
  const [{ text, images, name }] = Object.values<never>(JSON.parse(released('export.json')).drafts);
  const tab = openTab(new MemoryStorage(JSON.parse(released('local-storage.json'))));
  expect(tab.text()).toBe(text);
  await tab.drafts.save.moveImagesOut();
  tab.type(`${tab.text()}# more`);
  expect(JSON.stringify(tab.drafts.list())).not.toContain('data:');
  expect(await tab.drafts.save.images.getAll(tab.drafts.images.value)).toEqual(images);
  expect(tab.names()).toEqual([name]);
});
