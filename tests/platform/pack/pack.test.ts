// A pack's files, written and read back, and pack.txt as people type it.
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { chooseInFolder } from '../../../src/platform/pack/contents.ts';
import { readManifest } from '../../../src/platform/pack/manifest.ts';
import { idsOf, stemOf } from '../../../src/platform/pack/names.ts';
import { isPack, type PackFiles, readPack } from '../../../src/platform/pack/read.ts';
import { writePack } from '../../../src/platform/pack/write.ts';
import { readZip } from '../../../src/platform/zip.ts';

const unzip = (zip: Uint8Array<ArrayBuffer>) => readZip(new File([zip], 'Keep.zip'));
const folderOf = (files: Record<string, string>) =>
  chooseInFolder(
    'Keep',
    Object.entries(files).map(([path, text]) => new File([text], path)),
  ) as File[];
const read = async (files: Record<string, string>) => (await readPack('Keep', folderOf(files))) as PackFiles;
const pathsIn = ({ mazes }: PackFiles) => mazes.map(({ file }) => file.name);

it.each([
  ['one picture', 'red'],
  ['two pictures of one name', 'blue'],
])('gives back what was packed, with %s', async (_, second) => {
  const words = { name: '“Vaults” # 3', author: 'Zoé', ending: 'Done.\n\nThanks: all.' };
  const mazes = Array.from({ length: 11 }, (__, at) => ({
    name: ['Z: why?', '12 rooms', 'Été'][at] ?? 'Hall',
    text: `maze ${at}\r\n`,
    images: { 'art/a.png': strToU8(at === 0 ? 'red' : second) },
  }));
  const pack = (await readPack('x.zip', (await unzip(writePack(words, mazes))) as File[])) as PackFiles;
  expect([pack.words, pack.warnings]).toEqual([words, []]);
  const back = pack.mazes.map(async ({ file, words: said, findImage }) => ({
    name: said.name ?? stemOf(file.name),
    text: await file.text(),
    images: { 'art/a.png': strToU8((await findImage('art/a.png')?.text()) ?? '') },
  }));
  expect(await Promise.all(back)).toEqual(mazes);
});

it('orders mazes by name, and passes over paperwork, clutter and an exported site', async () => {
  const others = [
    'README.txt',
    'LICENSE.txt',
    '.old.txt',
    '.git/a.txt',
    'site/dedale-site.json',
    'site/a.txt',
  ];
  const mazes = ['2.txt', '10.txt', 'a.json', 'Hall.txt', 'hall 2.txt', 'licence-to-kill.txt'];
  const wrapped = [...others, ...mazes.toReversed(), 'results.csv'].map((path) => [`Keep/${path}`, '']);
  const pack = await read(Object.fromEntries(wrapped));
  expect([pack.words.name, pathsIn(pack)]).toEqual(['Keep', mazes]);
});

it('takes a lone maze for a pack only where a pack.txt comes with it', async () => {
  expect(isPack(folderOf({ 'a.txt': '', 'README.txt': '', 'a.png': '' }))).toBe(false);
  expect(isPack(folderOf({ 'pack.txt': '+--+' }))).toBe(false);
  const pack = await read({ 'mazes/a.txt': '', 'Pack.txt.txt': 'name = One' });
  expect([pack.words.name, pathsIn(pack)]).toEqual(['One', ['mazes/a.txt']]);
});

it('keeps a maze’s id when it is numbered anew, and gives no two the same', () => {
  expect(idsOf(['1-hall.txt', '02 keep.txt', '3.txt'])).toEqual(['hall', 'keep', '3']);
  expect(idsOf(['1-a.txt', '2-a.txt', '3-1-a.txt.txt'])).toEqual(['1-a.txt', '2-a.txt', '3-1-a.txt.txt']);
});

it('reads pack.txt however it is typed', () => {
  const typed =
    '\uFEFF# Mine\r\n  Title:\t"Room #3"  # so far\r\nAUTHOR\u00A0=\u00A0Zoe\u0301\r\nending =\r\n';
  expect(readManifest(typed)).toMatchObject({ words: { name: 'Room #3', author: 'Zoé' }, ignored: [] });
});

it('names what is amiss in pack.txt, and refuses a later format', async () => {
  const manifest = 'autor = Zoé\n[hall]\nname = The Hall\n[attic.txt]\n';
  const pack = await read({ '1-hall.txt': '', 'pack.txt': manifest });
  expect(pack.mazes[0].words).toEqual({ name: 'The Hall' });
  expect(pack.warnings.map(({ en }) => en)).toEqual([
    expect.stringContaining('line 1: “autor = Zoé” is passed over'),
    'pack.txt: [attic.txt] is none of the pack’s mazes.',
  ]);
  expect(await read({ 'a.txt': '', 'pack.txt': 'format = 2' })).toMatchObject({
    en: expect.stringContaining('newer version'),
  });
});

it('refuses a zip in which one byte of a maze has changed', async () => {
  const zip = Buffer.from(zipSync({ '1.txt': strToU8('+-C-+'), '2.txt': strToU8('+-T-+') }, { level: 0 }));
  expect(await unzip(zip)).toHaveLength(2);
  zip.write('G', zip.indexOf('T-+'));
  expect(await unzip(zip)).toMatchObject({ en: expect.stringContaining('damaged') });
});
