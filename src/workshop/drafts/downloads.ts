// The open draft as files to keep.
import { imageNameOf } from '../../../maze-compiler/image-path.ts';
import { download } from '../../platform/download.ts';
import { findImage } from '../../platform/maze-files.ts';
import { doc, notify, survey } from '../state.ts';
import { WORDS } from '../words.ts';
import type { Drafts } from './drafts.ts';
import { imageFiles, imagesNamed } from './images.ts';

/** Without what a file's name may not hold on some system. */
export function fileNameOf(title: string, extension: string): string {
  const name = imageNameOf(title).replace(/[/<>|?*]|^\./g, '_');
  return `${name.slice(0, 80) || 'maze'}.${extension}`;
}

/** The names that the header gives to those of its images that the draft has. */
export function imagesToCarry(drafts: Drafts): string[] {
  const held = Object.keys(drafts.images.value);
  return survey.value.images.map(({ name }) => name).filter((name) => findImage(held, name) !== undefined);
}

export function downloadText(drafts: Drafts): void {
  download(fileNameOf(drafts.name.value, 'txt'), doc.value.toString());
}

/** The text, and each image at the path by which the text names it. */
export async function downloadZip(drafts: Drafts): Promise<void> {
  const [zipName, textName] = [fileNameOf(drafts.name.value, 'zip'), fileNameOf(drafts.name.value, 'txt')];
  const text = new TextEncoder().encode(doc.value.toString());
  try {
    const images = imageFiles(await imagesNamed(imagesToCarry(drafts), drafts.save, drafts.images.value));
    download(zipName, (await import('../../platform/zip.ts')).writeZip({ [textName]: text, ...images }));
  } catch {
    download(textName, text);
    notify(WORDS.workerFailed);
  }
}

/** All of the draft, in the simplest file that holds it. */
export function downloadAll(drafts: Drafts): void {
  if (imagesToCarry(drafts).length > 0) void downloadZip(drafts);
  else downloadText(drafts);
}
