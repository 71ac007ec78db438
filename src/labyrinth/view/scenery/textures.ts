// The scenery's textures: the theme's atlas, the author's images and the light map. Babylon keeps their
// texels, and restores a lost context from them.
import type { Engine } from '@babylonjs/core/Engines/engine';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import cistern from '../../../../assets/textures/cistern.png';
import forge from '../../../../assets/textures/forge.png';
import frescoes from '../../../../assets/textures/frescoes.png';
import palace from '../../../../assets/textures/palace.png';
import type { Theme } from '../../../../maze-compiler/maze.ts';
import type { Quality } from '../../../platform/settings.ts';
import type { GalleryImage } from './cell-context.ts';
import { CHUNK_TEXELS, type LightMap, MAP_TEXELS } from './light-map.ts';
import { FRESCOES, LAYER_SIZE, THEME_LAYERS } from './texture-atlas.ts';

const ATLASES: Readonly<Record<Theme, string>> = { palace, cistern, forge };
/** An author's image is scaled to a square of this many texels, and drawn in its own proportions. */
const GALLERY_SIZE = 512;
/** More than a text maze has letters for; any beyond show as frescoes. */
const MOST_IMAGES = 32;
/** Without a graphics card, anisotropy doubles the cost of a frame. */
const ANISOTROPY: Readonly<Record<Quality, number>> = { low: 1, medium: 4, high: 16 };

async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode().catch(() => Promise.reject(new Error(`The image ${url} could not be loaded.`)));
  return image;
}

/** `draw` paints the square layers in a column. */
function createLayers(
  scene: Scene,
  size: number,
  count: number,
  draw: (canvas: CanvasDrawImage) => void,
): Texture {
  const canvas = new OffscreenCanvas(size, size * count).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('The browser gave no canvas to read textures with.');
  canvas.imageSmoothingQuality = 'high';
  draw(canvas);
  const texels = new Uint8Array(canvas.getImageData(0, 0, size, size * count).data.buffer);
  const layers = RawTexture2DArray.CreateRGBATexture(texels, size, size, count, scene);
  // A floor inlay is a quarter of a picture, mirrored.
  layers.wrapU = layers.wrapV = Texture.MIRROR_ADDRESSMODE;
  return layers;
}

export async function loadAtlas(scene: Scene, theme: Theme, quality: Quality): Promise<Texture> {
  const [own, shared] = await Promise.all([loadImage(ATLASES[theme]), loadImage(frescoes)]);
  const atlas = createLayers(scene, LAYER_SIZE, THEME_LAYERS.length + FRESCOES.length, (canvas) => {
    canvas.drawImage(own, 0, 0);
    canvas.drawImage(shared, 0, THEME_LAYERS.length * LAYER_SIZE);
  });
  if (quality === 'low') atlas.updateSamplingMode(Texture.NEAREST_NEAREST_MIPNEAREST);
  atlas.anisotropicFilteringLevel = ANISOTROPY[quality];
  return atlas;
}

/**
 * Loads an author's images from their names and URLs, and lists them in `gallery`. One that is unreadable is
 * left out, so that its poster shows a fresco. They are not pixel art, so they are smooth at any quality.
 */
export async function loadGallery(
  scene: Scene,
  urls: readonly (readonly [string, string])[],
  gallery: Map<string, GalleryImage>,
  quality: Quality,
): Promise<Texture | undefined> {
  const results = await Promise.allSettled(
    urls.slice(0, MOST_IMAGES).map(async ([name, url]) => ({ name, image: await loadImage(url) })),
  );
  const found = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  if (found.length === 0) return undefined;
  const texture = createLayers(scene, GALLERY_SIZE, found.length, (canvas) => {
    for (const [layer, { name, image }] of found.entries()) {
      canvas.drawImage(image, 0, layer * GALLERY_SIZE, GALLERY_SIZE, GALLERY_SIZE);
      gallery.set(name, { layer, aspect: image.width / image.height });
    }
  });
  texture.anisotropicFilteringLevel = ANISOTROPY[quality];
  return texture;
}

/** It is kept up to date as chunks are baked. */
export function createLightTexture(scene: Scene, light: LightMap): Texture {
  const texture = RawTexture.CreateRGBATexture(light.texels, MAP_TEXELS, MAP_TEXELS, scene, false);
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = 1;
  light.onBaked = (chunk, x, y) => {
    const onCard = texture.getInternalTexture();
    if (onCard)
      (scene.getEngine() as Engine).updateTextureData(onCard, chunk, x, y, CHUNK_TEXELS, CHUNK_TEXELS);
  };
  return texture;
}
