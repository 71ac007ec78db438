// Opens a pack's files as drafts, and as a pack of those.
import { fill, type Phrase } from '../../platform/language.ts';
import { stemOf } from '../../platform/pack/names.ts';
import type { Pack, PackMaze } from '../../platform/pack/pack.ts';
import type { MazeFile, PackFiles } from '../../platform/pack/read.ts';
import { mergeDraftPacks } from '../../platform/save/merge.ts';
import type { Drafts } from '../drafts/drafts.ts';
import { newId } from '../drafts/ids.ts';
import { posterNameOf, readImage } from '../drafts/images.ts';
import { readDrawing } from '../drafts/reading.ts';
import { imagesDeclaredIn } from '../maze/survey.ts';
import { dialog, notify } from '../state.ts';
import { type Entry, shownPack } from './packs.ts';
import { WORDS } from './words.ts';

/** The `data:` URL of each image that a maze names. */
async function readImages(
  text: string,
  { findImage }: MazeFile,
  troubles: Phrase[],
): Promise<Record<string, string>> {
  const urls: Record<string, string> = {};
  for (const name of imagesDeclaredIn(text)) {
    const image = findImage(name);
    const url = image && (await readImage(image));
    if (url) urls[posterNameOf(name)] = url;
    else if (image) troubles.push(fill(WORDS.badImage, { name: image.name }));
  }
  return urls;
}

/** What is amiss in one maze is told, and stops no other. */
export async function openPack(
  drafts: Drafts,
  files: Omit<PackFiles, 'words'> & Pick<Pack, 'words'>,
): Promise<void> {
  drafts.reconcile();
  const known = drafts.list();
  const troubles: Phrase[] = [];
  const mazes: Entry[] = [];
  for (const maze of files.mazes) {
    const text = await readDrawing(maze.file);
    if (typeof text !== 'string') {
      troubles.push(text);
      continue;
    }
    const images = await drafts.save.images.putAll(await readImages(text, maze, troubles));
    const { name, ...others } = maze.words;
    const [id, draft] = drafts.add(name ?? stemOf(maze.file.name), text, images, known);
    known.push([id, draft]);
    // A name that the draft has too is left to it, so that renaming the draft renames the maze.
    mazes.push({ draft: id, words: name === draft.name ? others : maze.words });
  }
  const [trouble] = [...troubles, ...files.warnings];
  if (mazes.length > 0) {
    const pack = { words: files.words, mazes };
    const [twin] = [...drafts.save.draftPacks.all()].find(([, other]) => mergeDraftPacks(other, pack)) ?? [];
    shownPack.value = twin ?? newId();
    if (!twin) drafts.save.draftPacks.set(shownPack.value, pack);
    drafts.open(mazes[0].draft);
    dialog.value = 'pack';
  }
  if (trouble) notify(trouble);
}

async function fetchFile(url: string, name: string): Promise<File> {
  const blob = await (await fetch(url)).blob();
  return new File([blob], name, { type: blob.type });
}

async function fetchMaze({ url, path, words, images }: PackMaze): Promise<MazeFile> {
  const files = await Promise.all(Object.entries(images).map(([name, address]) => fetchFile(address, name)));
  return {
    file: await fetchFile(url, path),
    words,
    findImage: (image) => files.find(({ name }) => name === image),
  };
}

/** One of those that the browser keeps to be played. */
export async function openKeptPack(drafts: Drafts, { words, mazes }: Pack): Promise<void> {
  await openPack(drafts, { words, mazes: await Promise.all(mazes.map(fetchMaze)), warnings: [] });
}
