// `dedale export FOLDER OUT`: writes a static site that opens on one pack.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CallError, EXIT, print, printAside, readArguments } from '../../maze-compiler/cli/terminal.ts';
import { printable } from '../../maze-compiler/printable.ts';
import { nameOf, type Pack, phraseIn } from '../platform/pack/pack.ts';
import { checkOut, writeOut } from './export-folder.ts';
import { filesBelow } from './files-below.ts';
import { digestOf, holdsPack, PackOnDisk, type PackWithFiles } from './pack-on-disk.ts';
import { escapeHtml, findSite, withTags } from './page.ts';

function pageFor(pack: Pack, page: string): string {
  const about = phraseIn(pack.words, 'about')?.en;
  return withTags(page, { site: JSON.stringify(pack) })
    .replace(/(?<=<title>).*(?=<\/title>)/, () => escapeHtml(nameOf(pack).en))
    .replace(/(?<=name="description"\s+content=")[^"]*/, (usual) => (about ? escapeHtml(about) : usual));
}

/** The game's files, with the pack's, and with the three that name the site changed. */
function siteFor(game: string, { pack, files }: PackWithFiles): Map<string, string | Uint8Array> {
  const site = new Map<string, string | Uint8Array>();
  for (const path of filesBelow(game)) site.set(path, readFileSync(join(game, path)));
  const change = (path: string, edit: (text: string) => string): unknown =>
    site.set(path, edit(String(site.get(path))));
  const urls = new Set(pack.mazes.flatMap(({ url, images }) => [url, ...Object.values(images)]));
  for (const [url, bytes] of files) if (urls.has(url)) site.set(url, bytes);
  change('index.html', (page) => pageFor(pack, page));
  change('manifest.webmanifest', (json) => JSON.stringify({ ...JSON.parse(json), name: nameOf(pack).en }));
  const stored = [
    { url: 'index.html', revision: digestOf(site.get('index.html') ?? '') },
    ...[...urls].map((url) => ({ url, revision: null })),
  ];
  change('service-worker.js', (script) => `const SITE_FILES = ${JSON.stringify(stored)};\n${script}`);
  return site;
}

export async function exportPack(args: string[], game = findSite()): Promise<number> {
  const [folder, out] = readArguments(args, {}, 2).positionals;
  if (!folder || !out) throw new CallError('export needs a folder of mazes, and one to write to; see --help');
  if (existsSync(folder) && !(await holdsPack(folder)))
    throw new CallError(`${folder} is no pack; put it in a folder, and export that`);
  const read = await new PackOnDisk(folder).read('site', 'pack/');
  if (!('pack' in read)) throw new CallError(read.en);
  checkOut(out);
  const { words, mazes: all } = read.pack;
  const mazes = all.filter(({ isBroken }) => !isBroken);
  for (const { path, isBroken } of all) if (isBroken) printAside(`${path} has errors, and is left out.`);
  if (mazes.length === 0) return EXIT.badMaze;
  // Another pack that takes this one's address does not take its results.
  const pack = { id: `site-${digestOf(nameOf(read.pack).en)}`, words, mazes, warnings: [] };
  writeOut(out, siteFor(game, { pack, files: read.files }));
  const count = mazes.length === 1 ? '1 maze' : `${mazes.length} mazes`;
  print(
    printable(`Wrote “${nameOf(pack).en}”, with ${count}, to ${out}. Copy that folder to any static host.`) +
      '\n',
  );
  return EXIT.done;
}
