// Sorts the files that a player drops or chooses into a maze and its poster images.
import { IMAGE_EXTENSIONS, isSameImageName } from '../../maze-compiler/image-path.ts';
import type { Phrase } from './language.ts';

/** For the `accept` of a file input. Some systems do not know `.jfif` for an image. */
export const MAZE_FILE_TYPES =
  '.txt,.json,.zip,.replay,.js,.mjs,.ts,.mts,.csv,.tsv,.ber,.cub,.lay,.map,.maz,.maze,.in,.dat,.md,text/plain,image/*,.jfif';

const IMAGE_NAME = new RegExp(`\\.(${IMAGE_EXTENSIONS})$`, 'i');

/** A maze as it came to the page, whether or not it compiles. */
export interface MazeSource {
  readonly name: string;
  readonly text: string;
  /** Header lines that overrule the text's own: those of `--legend`, and offers that the player has taken. */
  readonly legend?: readonly string[];
  /** A URL on this origin for each image that came with it, by file name. */
  readonly images?: ReadonlyMap<string, string>;
}

export interface MazeFiles {
  /** Every file that is no image. Exactly one is wanted. */
  readonly mazes: readonly File[];
  readonly images: readonly File[];
}

/** The media type that a file's name gives it, where that is an image's. */
export function imageTypeOf(name: string): string | undefined {
  const extension = IMAGE_NAME.exec(name)?.[1].toLowerCase();
  return extension && `image/${extension.replace(/^(p?jpe?g?|jfif)$/, 'jpeg').replace('svg', 'svg+xml')}`;
}

export function splitMazeFiles(files: Iterable<File>): MazeFiles {
  const all = [...files];
  const isImage = ({ name, type }: File): boolean => type.startsWith('image/') || IMAGE_NAME.test(name);
  return { mazes: all.filter((file) => !isImage(file)), images: all.filter(isImage) };
}

/** Whether a file is the image that a maze names, whatever its folder: a dropped file has lost that. */
function isImageNamed(fileName: string, image: string): boolean {
  const [one, other] = [fileName, image].map((path) => path.slice(path.lastIndexOf('/') + 1));
  return isSameImageName(one, other);
}

/** Which of some files is the image that a maze names. One from a zip still has its folder, which counts first. */
export function findImage(fileNames: readonly string[], image: string): string | undefined {
  return (
    fileNames.findLast((name) => isSameImageName(name, image)) ??
    fileNames.findLast((name) => isImageNamed(name, image))
  );
}

export async function isZip(file: File): Promise<boolean> {
  const opening = await file
    .slice(0, 4)
    .text()
    .catch(() => '');
  return opening === 'PK\u0003\u0004' || opening === 'PK\u0005\u0006' || /\.zip$/i.test(file.name);
}

/** The same files, with the mazes and images of each zip in its place. Or else why a zip is refused. */
export async function unzipAll(files: Iterable<File>): Promise<File[] | Phrase> {
  const all: File[] = [];
  // The browser empties a drop's list once its event is over.
  for (const file of Array.from(files)) {
    const held = (await isZip(file)) ? await (await import('./zip.ts')).readZip(file) : [file];
    if (!Array.isArray(held)) return held;
    all.push(...held);
  }
  return all;
}
