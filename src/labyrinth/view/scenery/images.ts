// Reads the theme's atlas and the author's images into layers of texels.
import cistern from '../../../../assets/textures/cistern.png';
import forge from '../../../../assets/textures/forge.png';
import frescoes from '../../../../assets/textures/frescoes.png';
import palace from '../../../../assets/textures/palace.png';
import { imagesNamedBy, type Maze, type Theme } from '../../../../maze-compiler/maze.ts';
import type { GalleryImage } from './cell-context.ts';
import { FRESCOES, LAYER_SIZE, THEME_LAYERS } from './texture-atlas.ts';

const ATLASES: Readonly<Record<Theme, string>> = { palace, cistern, forge };
/** An author's image is scaled to a square of this many texels, and drawn in its own proportions. */
const GALLERY_SIZE = 512;
/** More than a text maze has letters for; any beyond show as frescoes. */
const MOST_IMAGES = 32;

/** Square pictures of one size, one after another, as red, green, blue and alpha. */
export interface Layers {
  readonly texels: Uint8Array;
  readonly size: number;
  readonly count: number;
}

async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode().catch(() => Promise.reject(new Error(`The image ${url} could not be loaded.`)));
  return image;
}

function readLayers(size: number, count: number, draw: (canvas: CanvasDrawImage) => void): Layers {
  const canvas = new OffscreenCanvas(size, size * count).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('The browser gave no canvas to read textures with.');
  canvas.imageSmoothingQuality = 'high';
  draw(canvas);
  return { texels: new Uint8Array(canvas.getImageData(0, 0, size, size * count).data.buffer), size, count };
}

export async function loadAtlas(theme: Theme): Promise<Layers> {
  const [atlas, shared] = await Promise.all([loadImage(ATLASES[theme]), loadImage(frescoes)]);
  return readLayers(LAYER_SIZE, THEME_LAYERS.length + FRESCOES.length, (canvas) => {
    canvas.drawImage(atlas, 0, 0);
    canvas.drawImage(shared, 0, THEME_LAYERS.length * LAYER_SIZE);
  });
}

/**
 * Lists in `gallery` the images that the maze uses, and returns their texels. One that is missing or
 * unreadable is left out, so that its poster shows a fresco.
 */
export async function loadGallery(
  maze: Maze,
  urls: ReadonlyMap<string, string>,
  gallery: Map<string, GalleryImage>,
): Promise<Layers | undefined> {
  const used = new Set(imagesNamedBy(maze));
  const wanted = [...urls].filter(([name]) => used.has(name)).slice(0, MOST_IMAGES);
  const results = await Promise.allSettled(
    wanted.map(async ([name, url]) => ({ name, image: await loadImage(url) })),
  );
  const found = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  if (found.length === 0) return undefined;
  return readLayers(GALLERY_SIZE, found.length, (canvas) => {
    for (const [layer, { name, image }] of found.entries()) {
      canvas.drawImage(image, 0, layer * GALLERY_SIZE, GALLERY_SIZE, GALLERY_SIZE);
      gallery.set(name, { layer, aspect: image.width / image.height });
    }
  });
}
