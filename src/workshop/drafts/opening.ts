// Ways in for a maze: a file that is chosen or dropped, with its images, and text that is pasted.
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { explain } from '../../../maze-compiler/explain.ts';
import { imageNameOf, isSafeImagePath } from '../../../maze-compiler/image-path.ts';
import { readJson } from '../../../maze-compiler/json/read.ts';
import { decodeText, isJson, sizeLimitOfFile, sizeLimitOfText } from '../../../maze-compiler/read.ts';
import { language, say } from '../../platform/language.ts';
import { isImageNamed, splitMazeFiles } from '../../platform/maze-files.ts';
import { readLink } from '../link.ts';
import { declare } from '../maze/paint.ts';
import { symbolFor } from '../maze/pieces.ts';
import { writeText } from '../maze/write-text.ts';
import { brush, doc, notify, tool } from '../state.ts';
import { whenSurveyed } from '../surveying.ts';
import { applyChange, editor } from '../text/editor.ts';
import { WORDS } from '../words.ts';
import { createDraft, label } from './drafts.ts';
import { shrinkImage } from './images.ts';

/** Opens maze text or JSON as a draft. Returns false where it has had to refuse. */
export function openText(fileName: string, text: string): boolean {
  const name = fileName.replace(/\.(txt|json)$/i, '');
  if (text.length > sizeLimitOfText(text)) notify(WORDS.fileTooLarge, { name: fileName });
  else if (text.includes('\0')) notify(WORDS.notText, { name: fileName });
  else {
    const json = isJson(text) ? readJson(text) : undefined;
    const drawn = json ? json.maze && writeText(json.maze) : text;
    if (drawn !== undefined) createDraft(name, drawn);
    else if (json?.maze) notify(WORDS.tooRichForText);
    else if (json) {
      const { message } = explain(json.diagnostics[0], { language: language.value, reader: 'page' });
      notify(WORDS.badJson, { name: fileName, fault: message });
    }
    return drawn !== undefined;
  }
  return false;
}

/** Declares a poster for an image that the maze does not name yet, and puts it on the brush. */
function offerPoster(name: string): void {
  whenSurveyed((survey) => {
    const isNamed = [...survey.key.values()].some((piece) => isImageNamed(name, piece));
    const { symbol = '', declaration } = symbolFor(name, survey.key) ?? {};
    if (isNamed || !declaration || doc.value.toString().includes(name)) return;
    applyChange(declare(doc.value, survey, declaration));
    brush.value = name;
    tool.value = 'pencil';
    notify(WORDS.posterAdded, { name, symbol });
  });
}

async function addImage(file: File): Promise<void> {
  const name = imageNameOf(file.name);
  const url = isSafeImagePath(name) && (await shrinkImage(file).catch(() => false as const));
  if (!url) return notify(WORDS.badImage, { name: file.name });
  label.value = { ...label.value, images: { ...label.value.images, [file.name]: url } };
  offerPoster(name);
}

/** Each maze becomes a draft. The images go to the last of them, or else to the open draft. */
export async function openFiles(files: Iterable<File>): Promise<void> {
  const { mazes, images } = splitMazeFiles(files);
  for (const file of mazes) {
    if (file.size > (await sizeLimitOfFile(file))) return notify(WORDS.fileTooLarge, { name: file.name });
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return notify(WORDS.notText, { name: file.name });
    if (!openText(file.name, decodeText(new Uint8Array(bytes)))) return;
  }
  for (const file of images) await addImage(file);
}

async function openLink(fragment: string): Promise<void> {
  const link = await readLink(fragment);
  if (link.ok) openText(say(WORDS.pasted), link.text);
  else notify(link.refusal);
}

/**
 * A whole maze or a link becomes a draft of its own, rather than landing in the middle of this one.
 * Returns false for what is left to the editor: any other text, and a maze pasted over a selection.
 */
export function openPasted(clipboard: DataTransfer): boolean {
  const text = clipboard.getData('text');
  const link = /^\S*?(#maze=.*)/s.exec(text);
  const { doc: current, selection } = editor.state;
  const isAimed = editor.hasFocus && (!selection.main.empty || current.length === 0);
  if (!text && clipboard.files.length > 0) void openFiles(clipboard.files);
  else if (link) void openLink(link[1]);
  else if (isJson(text) || (text && !isAimed && (!editor.hasFocus || compileMaze(text).maze))) {
    openText(say(WORDS.pasted), text);
  } else return false;
  return true;
}
