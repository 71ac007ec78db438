// Packs in the page: what is kept, how play goes through one, and the addresses that lead to it.
import { strToU8, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { addressesOf } from '../../src/shell/flow/address.ts';
import type { PackPlace } from '../../src/shell/flow/flow.ts';
import { openFiles } from '../../src/shell/levels/files.ts';
import { prepareMaze, type PreparedMaze } from '../../src/shell/levels/prepare.ts';
import { afterWinIn } from '../../src/shell/levels/progress.ts';
import { removePack } from '../../src/shell/packs/kept.ts';
import { PackLibrary } from '../../src/shell/packs/library.ts';
import { Scorer } from '../../src/shell/runs/scorer.ts';
import { saveOn } from '../platform/save/support.ts';
import { Journey, SITE } from './flow/journey.ts';

const corridor = (length: number) =>
  `a a.png\n+-a${'-'.repeat(length)}+\n|C${' '.repeat(length)}T|\n+--${'-'.repeat(length)}+`;
const MAZES = { '1.txt': corridor(1), '2.txt': 'no maze', '10.txt': corridor(2), 'a.png': 'picture' };

const libraryOn = (items = new Map<string, unknown>()) =>
  new PackLibrary({
    get: async (key) => items.get(key),
    set: async (key, value) => void items.set(key, value),
    del: async (key) => void items.delete(key),
    entries: async () => [...items],
  });

function drop(library: PackLibrary, texts: Record<string, string>) {
  const zip = zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])));
  return openFiles({ files: [new File([zip], 'mazes.zip')] }, library);
}
const keep = async (...given: Parameters<typeof drop>) =>
  ((await drop(...given)) as { place: PackPlace }).place.pack;

test('a kept pack plays on a later visit, with its images, round its bad maze and with results of its own', async () => {
  const [items, save] = [new Map(), saveOn()];
  const pack = await keep(libraryOn(items), MAZES);
  const open = async () =>
    (await prepareMaze({ kind: 'pack', pack }, save, libraryOn(items))) as PreparedMaze;
  const { level, maze, pack: opened } = await open();
  expect(await (await fetch(maze!.images.get('a.png')!)).text()).toBe('picture');
  expect(afterWinIn(opened!, level as never, save, true)).toMatchObject({ pack, id: '10' });

  const run = { kind: 'run', id: 1, level, isDemo: false, phase: { name: 'ended' }, outcome: 'won' } as const;
  new Scorer(save, level, 'normal').record(run, { tally: [], result: { unit: 'seconds', value: 3 } });
  expect([...save.progress.all().keys(), ...save.records.all().keys()]).toEqual([
    `${pack}/1`,
    `labyrinth/${pack}/1/normal`,
  ]);
  expect((await open()).level).toMatchObject({ id: '10' });
});

test('a new edition replaces a pack, a namesake does not, and one that was removed comes back as itself', async () => {
  const library = libraryOn();
  const first = await keep(library, MAZES);
  expect(await keep(library, { ...MAZES, '2.txt': corridor(3) })).toBe(first);
  const other = await keep(library, { '1.txt': corridor(4), '2.txt': corridor(5) });
  expect(library.kept.value.map(({ id }) => id)).toEqual([other, first]);
  await removePack(library, first);
  expect(await prepareMaze({ kind: 'pack', pack: first }, saveOn(), library)).toMatchObject({
    cause: 'refused',
  });
  expect(await keep(library, MAZES)).toBe(first);
});

test('listing the kept packs gives none of their files an address, and playing one gives each a single one', async () => {
  const items = new Map();
  const pack = await keep(libraryOn(items), MAZES);
  const [library, made] = [libraryOn(items), vi.spyOn(URL, 'createObjectURL')];
  await library.loadKept();
  expect(made).toHaveBeenCalledTimes(0);
  for (const id of ['1', '10', '1']) await prepareMaze({ kind: 'pack', pack, id }, saveOn(), library);
  expect(made).toHaveBeenCalledTimes(3);
});

test('a pack that the browser cannot keep still plays, and says so', async () => {
  const library = libraryOn();
  library.database.set = () => Promise.reject(new Error('full'));
  expect(library.atHand(await keep(library, MAZES))?.warnings[0].en).toContain('no room');
});

test('a zip of one maze and a README opens as that maze', async () => {
  const event = await drop(libraryOn(), { 'hall.txt': corridor(1), 'README.txt': 'Have fun' });
  expect(event).toMatchObject({ type: 'open', level: { kind: 'file', name: 'hall.txt' } });
});

test('a served pack opens on its page, and a save restarts the maze in play', () => {
  const journey = new Journey('', { pack: 'served-1' });
  expect(journey.do('saved').where).toBe('title › pack');
  journey.do({ type: 'open', level: { kind: 'pack', pack: 'served-1', id: 'a&b' } }, 'play', 'saved');
  expect(journey.where).toBe('title › pack › pack:ready');
  const address = addressesOf(journey.flow, new URL(SITE)).at(-1)!;
  expect(new Journey(address.slice(SITE.length), { pack: 'served-1' }).run.level).toEqual(journey.run.level);
});

test('a pack’s maze is not taken for the campaign’s or the daily one of the same name', () => {
  for (const id of ['kennels', 'daily'])
    expect(new Journey(`?play=labyrinth&pack=kept-1&mode=${id}`).run.level).toEqual({
      kind: 'pack',
      pack: 'kept-1',
      id,
    });
});
