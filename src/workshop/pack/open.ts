// Opens a pack's files as drafts, and as a pack of those.
import { fill, type Phrase } from '../../platform/language.ts';
import { stemOf } from '../../platform/pack/names.ts';
import { type MazeFile, readPack } from '../../platform/pack/read.ts';
import { mergeDraftPacks } from '../../platform/save/merge.ts';
import { type Drafts, newId } from '../drafts/drafts.ts';
import { posterNameOf, readImage } from '../drafts/images.ts';
import { readDrawing } from '../drafts/reading.ts';
import { surveyText } from '../maze/survey.ts';
import { dialog } from '../state.ts';
import { type Entry, shownPack } from './packs.ts';
import { WORDS } from './words.ts';

/** Each takes only the images that it names. */
async function openMaze(
  drafts: Drafts,
  { file, words, findImage }: MazeFile,
  troubles: Phrase[],
): Promise<Entry[]> {
  const text = await readDrawing(file);
  if (typeof text !== 'string') {
    troubles.push(text);
    return [];
  }
  const urls: Record<string, string> = {};
  for (const { name } of surveyText(text.replace(/\r\n?/g, '\n')).images) {
    const image = findImage(name);
    const url = image && (await readImage(image));
    if (url) urls[posterNameOf(name)] = url;
    else if (image) troubles.push(fill(WORDS.badImage, { name: image.name }));
  }
  drafts.receive(words.name ?? stemOf(file.name), text, await drafts.save.images.putAll(urls));
  // A name that the draft has too is left to it, so that renaming the draft renames the maze.
  const { name, ...others } = words;
  return [
    { draft: drafts.id.value, words: name === undefined || name === drafts.name.value ? others : words },
  ];
}

/** `container` is the name of the zip or the folder. Returns what was amiss, which stops no other maze. */
export async function openPack(drafts: Drafts, container: string, files: readonly File[]): Promise<Phrase[]> {
  const read = await readPack(container, files);
  if (!('mazes' in read)) return [read];
  const troubles: Phrase[] = [];
  const mazes: Entry[] = [];
  for (const maze of read.mazes) mazes.push(...(await openMaze(drafts, maze, troubles)));
  if (mazes.length === 0) return troubles;

  const pack = { words: read.words, mazes };
  const [twin] = [...drafts.save.draftPacks.all()].find(([, other]) => mergeDraftPacks(other, pack)) ?? [];
  shownPack.value = twin ?? newId();
  if (!twin) drafts.save.draftPacks.set(shownPack.value, pack);
  drafts.open(mazes[0].draft);
  dialog.value = 'pack';
  return [...troubles, ...read.warnings];
}
