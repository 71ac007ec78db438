// A pack on the disk: read, served and exported.
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { printDiagnostics } from '../../maze-compiler/cli/input.ts';
import { printAside } from '../../maze-compiler/cli/terminal.ts';
import { exportPack } from '../../src/cli/export.ts';
import { PackOnDisk, type PackWithFiles } from '../../src/cli/pack-on-disk.ts';
import { ServedPack } from '../../src/cli/served-pack.ts';
import { createGameServer } from '../../src/cli/server.ts';
import type { Pack } from '../../src/platform/pack/pack.ts';
import { CAMPAIGN } from '../../src/shell/packs/campaign.ts';

vi.mock(import('../../maze-compiler/cli/terminal.ts'), async (original) => ({
  ...(await original()),
  print: vi.fn(),
  printAside: vi.fn(),
}));
vi.mock(import('../../maze-compiler/cli/input.ts'), () => ({ printDiagnostics: vi.fn() }));

const HALL = 'name = The Hall\na art/bull.png\nb out.png\n+-ab-+\n|C  T|\n+----+';
let root = '';
const at = (path: string) => join(root, path);
const textAt = (path: string) => readFileSync(at(path), 'utf8');
const exportTo = (out: string) => exportPack([at('keep'), at(out)], at('game'));

function write(files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  }
}

beforeEach(() => {
  vi.clearAllMocks();
  root = mkdtempSync(join(tmpdir(), 'dedale-'));
  write({
    'game/index.html': '<head><title>Dédale</title></head>',
    'game/manifest.webmanifest': '{}',
    'game/service-worker.js': '',
    'keep/pack.txt': 'name = <b>$& "Keep"',
    'keep/2-hall.txt': HALL,
    'keep/10-bad.txt': '+--+\n|C |\n+--+',
    'keep/art/bull.png': 'bull',
    'keep/unnamed.png': 'private',
    'private.png': 'private',
  });
  symlinkSync('../private.png', at('keep/out.png'));
  return () => rmSync(root, { recursive: true });
});

it('reads the campaign’s folder as the pack that the game comes with', async () => {
  const { pack } = (await new PackOnDisk('assets/mazes/campaign').read('campaign', '')) as PackWithFiles;
  expect(pack).toEqual({
    ...CAMPAIGN,
    mazes: CAMPAIGN.mazes.map((maze) => ({ ...maze, url: expect.any(String) })),
  });
});

it('serves the mazes and the images that they name, and reads them again after a save', async () => {
  const served = await new ServedPack(at('keep')).check();
  const server = createGameServer(at('game'), served);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const get = (path: string) => fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`);
  const mazes = async () => ((await (await get(`served/${served.tags().pack}.json`)).json()) as Pack).mazes;

  const [hall, bad] = await mazes();
  expect([hall.words.name, hall.medals, Object.keys(hall.images), bad.isBroken]).toEqual([
    'The Hall',
    [],
    ['art/bull.png'],
    true,
  ]);
  expect(await (await get(hall.images['art/bull.png'])).text()).toBe('bull');
  expect((await get('served/pack/unnamed.png')).status).toBe(404);

  const changes = (await get('served/changes')).body!.getReader();
  write({ 'keep/10-bad.txt': '+--+\n|CT|\n+--+' });
  await changes.read();
  expect((await mazes()).map(({ isBroken }) => isBroken)).toEqual([false, false]);
  expect(vi.mocked(printDiagnostics).mock.calls.map(([, name]) => name)).toEqual(
    ['2-hall.txt', '10-bad.txt', '10-bad.txt'].map((name) => at(`keep/${name}`)),
  );
});

it('exports the sound mazes with their images, names the bad one, and keeps the pack’s name as text', async () => {
  expect(await exportTo('site')).toBe(0);
  const files = readdirSync(at('site/pack'));
  expect(files.map((name) => textAt(`site/pack/${name}`)).sort()).toEqual(['bull', HALL]);
  for (const name of files) expect(textAt('site/service-worker.js')).toContain(`pack/${name}`);
  expect(textAt('site/index.html')).toContain('<title>&#60;b&#62;$&#38; &#34;Keep&#34;</title>');
  expect(textAt('site/index.html')).not.toContain('<b>');
  expect(printAside).toHaveBeenCalledWith('10-bad.txt has errors, and is left out.');
});

it('passes over the author’s notes, unless pack.txt speaks of them or there is nothing else', async () => {
  const read = async (folder: string) =>
    ((await new PackOnDisk(at(folder)).read('', '')) as PackWithFiles).pack;
  write({
    'keep/notes.txt': 'Ideas\n\n- a crypt, with two hounds\n',
    'keep/todo.txt': 'To do\n-----\n\nMore guards\n-----------\n',
    'keep/endless.txt': '+---+\n|   |\n+---+',
    'keep/empty.txt': '',
    'keep/pack.txt': '[empty]\nname = Soon',
    'bare/notes.txt': 'Ideas',
  });
  const { mazes, warnings } = await read('keep');
  expect(mazes.map(({ path }) => path)).toEqual(['2-hall.txt', '10-bad.txt', 'empty.txt', 'endless.txt']);
  expect(warnings.map(({ en }) => en)).toEqual([
    'notes.txt holds no drawing of a maze, and is passed over.',
    'todo.txt holds no drawing of a maze, and is passed over.',
  ]);
  expect((await read('bare')).mazes).toMatchObject([{ path: 'notes.txt', isBroken: true }]);
});

it('replaces its own export, even inside the pack, and refuses a folder with any other file', async () => {
  await exportTo('keep/site');
  write({ 'keep/art/bull.png': 'cow', 'keep/site/.git/HEAD': 'main' });
  await exportTo('keep/site');
  const texts = () =>
    readdirSync(at('keep/site/pack'))
      .map((name) => textAt(`keep/site/pack/${name}`))
      .sort();
  expect([texts(), textAt('keep/site/.git/HEAD')]).toEqual([['cow', HALL], 'main']);

  write({ 'keep/site/pack/mine.txt': 'mine' });
  await expect(exportTo('keep/site')).rejects.toThrow('holds other files, such as pack/mine.txt');
  expect(texts()).toEqual(['cow', 'mine', HALL]);
  await expect(exportTo('keep')).rejects.toThrow('holds other files');
  await expect(exportTo('private.png')).rejects.toThrow('not a directory');
});

it('writes nothing where no maze can be played', async () => {
  rmSync(at('keep/2-hall.txt'));
  expect([await exportTo('site'), existsSync(at('site'))]).toEqual([1, false]);
  rmSync(at('keep/10-bad.txt'));
  await expect(exportTo('site')).rejects.toThrow('holds no maze');
});
