// Ways in for a maze: files that are chosen or dropped, with their images, and text that is pasted.
import { holdsMaze } from '../../../maze-compiler/find-drawing.ts';
import { takeOffer } from '../../../maze-compiler/offers.ts';
import { isJson } from '../../../maze-compiler/read.ts';
import { fill, type Phrase, say } from '../../platform/language.ts';
import { findImage, type MazeSource, splitMazeFiles, unzipAll } from '../../platform/maze-files.ts';
import { readDroppedFolder } from '../../platform/pack/folder.ts';
import { MANIFEST } from '../../platform/pack/manifest.ts';
import { isPack, readPack } from '../../platform/pack/read.ts';
import { isSaveFile } from '../../platform/save/transfer.ts';
import { readLink } from '../link.ts';
import { openPack } from '../pack/open.ts';
import { notice, notify } from '../state.ts';
import { editor } from '../text/editor.ts';
import { withPlainEndings } from '../text/endings.ts';
import { pasteInDrawing } from '../text/overwrite.ts';
import { WORDS } from '../words.ts';
import type { Drafts } from './drafts.ts';
import { checkImages, posterNameOf, readImage } from './images.ts';
import { offerPoster } from './posters.ts';
import { drawingOf, readDrawing } from './reading.ts';

/** Where what is opened goes. */
export interface Destinations {
  readonly drafts: Drafts;
  readonly onImport: (save: Blob) => void;
}

const draftNameOf = (fileName: string): string => fileName.replace(/^.*\/|\.(txt|json)$/gi, '');

/** Opens maze text or JSON as a draft. An image that can no longer be fetched is left to be named as missing. */
export async function openSource(drafts: Drafts, { name, text, legend, images }: MazeSource): Promise<void> {
  const drawing = drawingOf(name, text);
  if (typeof drawing !== 'string') return notify(drawing);
  const handles: Record<string, string> = {};
  for (const [file, address] of images ?? []) {
    const url = await fetch(address).then(
      async (response) => readImage(new File([await response.blob()], file)),
      () => undefined,
    );
    if (url) handles[posterNameOf(file)] = await drafts.save.images.put(url);
  }
  drafts.receive(draftNameOf(name), legend?.length ? takeOffer(drawing, legend) : drawing, handles);
}

interface Contents {
  readonly mazes: [name: string, drawing: string][];
  /** The `data:` URL of each image, by its name. */
  readonly urls: Record<string, string>;
  readonly saves: File[];
  readonly refusals: Phrase[];
  /** Whether one of those refused was no image. */
  lacksMaze: boolean;
}

/** Reads the files, and changes no draft yet. */
async function readFiles(files: readonly File[]): Promise<Contents> {
  const split = splitMazeFiles(files);
  const read: Contents = { mazes: [], urls: {}, saves: [], refusals: [], lacksMaze: false };
  for (const file of files) {
    const isImage = split.images.includes(file);
    if (!isImage && (await isSaveFile(file))) {
      read.saves.push(file);
      continue;
    }
    const drawing = isImage ? fill(WORDS.badImage, { name: file.name }) : await readDrawing(file);
    // What is no maze may be an image, whatever its name.
    const url = typeof drawing !== 'string' && (await readImage(file));
    if (typeof drawing === 'string') read.mazes.push([draftNameOf(file.name), drawing]);
    else if (url) read.urls[posterNameOf(file.name)] = url;
    else {
      read.refusals.push(drawing);
      read.lacksMaze ||= !isImage;
    }
  }
  return read;
}

/** An image takes the place of the one of its name that the open draft has. */
function addImages(drafts: Drafts, handles: Readonly<Record<string, string>>): string[] {
  const held = Object.keys(drafts.images.value);
  const added = Object.entries(handles).map(([name, handle]) => [
    (name.includes('/') ? undefined : findImage(held, name)) ?? name,
    handle,
  ]);
  drafts.addImages(Object.fromEntries(added));
  return added.map(([name]) => name);
}

/** Each maze becomes a draft, with the images. Those that come alone go to the open draft. */
async function openLoose({ drafts, onImport }: Destinations, files: readonly File[]): Promise<void> {
  const { mazes, urls, saves, refusals, lacksMaze } = await readFiles(files);
  // The images of a maze that was refused are not for the open draft.
  const handles = await drafts.save.images.putAll(lacksMaze && mazes.length === 0 ? {} : urls);
  let names = Object.keys(handles);
  for (const [name, text] of mazes) drafts.receive(name, text, handles);
  if (mazes.length === 0 && names.length > 0) names = addImages(drafts, handles);
  // Among several mazes, an image that the last does not name is likely another's.
  if (mazes.length <= 1) for (const name of names) offerPoster(drafts, name);
  void checkImages(drafts);
  if (refusals.length > 0) notify(refusals[0]);
  if (saves.length > 0) onImport(saves[0]);
}

/** The mazes of one zip or folder, its `container`, are a pack. So are any that come with a pack.txt. */
async function openRead(
  destinations: Destinations,
  files: File[] | Phrase,
  container?: string,
): Promise<void> {
  if (!Array.isArray(files)) return notify(files);
  if (!isPack(files) || !(container ?? files.some(({ name }) => name === MANIFEST)))
    return openLoose(destinations, files);
  const pack = await readPack(container ?? '', files);
  return 'mazes' in pack ? openPack(destinations.drafts, pack) : notify(pack);
}

export async function openFiles(destinations: Destinations, given: Iterable<File>): Promise<void> {
  const all = [...given];
  notice.value = undefined;
  const held = await Promise.all(all.map((file) => unzipAll([file]).catch(() => WORDS.workerFailed)));
  const refusal = held.find((files) => !Array.isArray(files));
  if (refusal) return openRead(destinations, refusal);
  const groups = held.filter((files) => Array.isArray(files));
  for (const [at, files] of groups.entries())
    if (isPack(files)) await openRead(destinations, files, all[at].name);
  const loose = groups.filter((files) => !isPack(files)).flat();
  if (loose.length > 0) await openRead(destinations, loose);
}

export async function openDropped(destinations: Destinations, { items, files }: DataTransfer): Promise<void> {
  const entry = items.length === 1 ? items[0].webkitGetAsEntry() : undefined;
  if (!entry?.isDirectory) return openFiles(destinations, files);
  return openRead(destinations, await readDroppedFolder(entry as FileSystemDirectoryEntry), entry.name);
}

async function openLink(drafts: Drafts, fragment: string): Promise<void> {
  const link = await readLink(fragment);
  if (link.ok) await openSource(drafts, { name: say(WORDS.pasted), text: link.text });
  else notify(link.refusal);
}

/** A browser calls every pasted picture `image.png`, and the second must not replace the first. */
function withOwnName(file: File, drafts: Drafts): File {
  let name = file.name;
  for (let number = 2; /^image\b/.test(name) && Object.hasOwn(drafts.images.value, name); number++)
    name = file.name.replace('image', `image ${number}`);
  return new File([file], name, { type: file.type });
}

/**
 * A whole maze or a link becomes a draft of its own, unless the maze is pasted over a selection. Any
 * other text goes in at the cursor, wherever the focus is. Returns false for what is left to the editor.
 */
export function openPasted(destinations: Destinations, clipboard: DataTransfer): boolean {
  const { drafts } = destinations;
  const text = withPlainEndings(clipboard.getData('text'));
  const link = /^\S*?(#maze=.*)/s.exec(text);
  const isAimed = !editor.state.selection.main.empty || editor.state.doc.length === 0;
  if (!text)
    void openFiles(
      destinations,
      Array.from(clipboard.files, (file) => withOwnName(file, drafts)),
    );
  else if (link) void openLink(drafts, link[1]);
  else if (isJson(text)) void openFiles(destinations, [new File([text], say(WORDS.pasted))]);
  else if (!isAimed && holdsMaze(text)) void openSource(drafts, { name: say(WORDS.pasted), text });
  else {
    const hadFocus = editor.hasFocus;
    editor.focus();
    if (pasteInDrawing(editor, text)) return true;
    if (hadFocus) return false;
    editor.dispatch(editor.state.replaceSelection(text), { userEvent: 'input.paste', scrollIntoView: true });
  }
  return true;
}
