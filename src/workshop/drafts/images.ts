// Poster images. They are shrunk as they come in, so that a draft's fit in local storage.
import { imagesNamedBy, type Maze } from '../../../maze-compiler/maze.ts';
import { isImageNamed } from '../../platform/maze-files.ts';
import type { Draft } from './drafts.ts';

/** In pixels: twice what a poster can show on its wall. */
const LONGEST_SIDE = 384;

/** A `data:` URL of the picture in a file. Rejects where the browser cannot read it. */
export async function shrinkImage(file: File): Promise<string> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/webp', 0.8);
}

/** Those of a draft's images that a maze uses, by the names that it gives them. */
export function imagesFor(maze: Maze, images: Draft['images']): Map<string, string> {
  return new Map(
    imagesNamedBy(maze).flatMap((name) => {
      const [, url] = Object.entries(images).findLast(([file]) => isImageNamed(file, name)) ?? [];
      return url ? [[name, url] as const] : [];
    }),
  );
}
