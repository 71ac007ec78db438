// Sorts the files that a player drops or chooses into a maze and its poster images.
import { isSameImageName } from '../../maze-compiler/image-path.ts';

/** For the `accept` of a file input. */
export const MAZE_FILE_TYPES = '.txt,.json,text/plain,image/*';

export interface MazeFiles {
  /** Every file that is no image. Exactly one is wanted. */
  readonly mazes: readonly File[];
  readonly images: readonly File[];
}

export function splitMazeFiles(files: Iterable<File>): MazeFiles {
  const all = [...files];
  const images = all.filter((file) => file.type.startsWith('image/'));
  return { mazes: all.filter((file) => !images.includes(file)), images };
}

/** Whether a file is the image that a maze names. A dropped file has lost its folder. */
export function isImageNamed(fileName: string, image: string): boolean {
  return isSameImageName(image.slice(image.lastIndexOf('/') + 1), fileName);
}
