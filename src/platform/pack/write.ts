// Turns mazes and their images into the zip of a pack.
import { imageNameOf, plainImageName } from '../../../maze-compiler/image-path.ts';
import { writeZip } from '../zip.ts';
import { MANIFEST, type MazeWords, type PackWords, writeManifest } from './manifest.ts';
import { stemOf } from './names.ts';

export interface MazeToPack {
  /** Its file is named after it. Read back, it is `words.name`, or else the `stemOf` that file. */
  readonly name: string;
  readonly text: string;
  /** The bytes of each image, under the path by which the text names it. */
  readonly images: Readonly<Record<string, Uint8Array>>;
  readonly words?: MazeWords;
}

/** Whether two mazes mean different pictures by one name. */
function imagesClash(mazes: readonly MazeToPack[]): boolean {
  const seen = new Map<string, Uint8Array>();
  return mazes
    .flatMap(({ images }) => Object.entries(images))
    .some(([name, bytes]) => {
      const other = seen.get(plainImageName(name)) ?? bytes;
      seen.set(plainImageName(name), bytes);
      return other.length !== bytes.length || other.some((byte, at) => byte !== bytes[at]);
    });
}

/** The mazes are numbered in the order given. Where their images clash, each gets a folder, so no text changes. */
export function writePack(words: PackWords, mazes: readonly MazeToPack[]): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const hasFolders = imagesClash(mazes);
  const files: Record<string, Uint8Array> = {};
  const sections = new Map<string, MazeWords>();
  for (const [at, { name, text, images, words: said }] of mazes.entries()) {
    const safe = Array.from(imageNameOf(name).replace(/[/<>|?*]/g, '_'))
      .slice(0, 60)
      .join('')
      .replace(/[. ]+$/, '');
    const numbered = `${String(at + 1).padStart(String(mazes.length).length, '0')}-${safe || 'maze'}`;
    const folder = hasFolders ? `${numbered}/` : '';
    const path = `${folder}${numbered}.txt`;
    files[path] = encoder.encode(text);
    for (const [image, bytes] of Object.entries(images)) files[folder + image] = bytes;
    sections.set(path, stemOf(path) === name ? { ...said } : { ...said, name });
  }
  return writeZip({ [MANIFEST]: encoder.encode(writeManifest({ words, sections })), ...files });
}
