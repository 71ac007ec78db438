// The scenery's textures: the theme's atlas, the author's images and the light map. Babylon keeps their
// texels, and restores a lost context from them.
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import type { Theme } from '../../../../maze-compiler/maze.ts';
import type { Quality } from '../../../platform/settings.ts';
import type { GalleryImage } from './cell-context.ts';
import type { LampMap } from './lamp-map.ts';
import { CHUNK_TEXELS, type LightMap, MAP_TEXELS, WINDOW } from './light-map.ts';
import { cutOutsIn, LAYER_SIZE, LAYERS, type Patch } from './texture-atlas.ts';

const URLS = import.meta.glob<string>('./*.webp', {
  base: '/assets/textures',
  import: 'default',
  eager: true,
});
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

/** `draw` paints square layers in a column. */
function paintLayers(size: number, count: number, draw: (canvas: CanvasDrawImage) => void): Uint8Array {
  const canvas = new OffscreenCanvas(size, size * count).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('The browser gave no canvas to read textures with.');
  canvas.imageSmoothingQuality = 'high';
  draw(canvas);
  return new Uint8Array(canvas.getImageData(0, 0, size, size * count).data.buffer);
}

function createLayers(scene: Scene, size: number, texels: Uint8Array, quality: Quality): Texture {
  const layers = RawTexture2DArray.CreateRGBATexture(
    texels,
    size,
    size,
    texels.length / (4 * size * size),
    scene,
  );
  // A floor inlay is a quarter of a picture, mirrored.
  layers.wrapU = layers.wrapV = Texture.MIRROR_ADDRESSMODE;
  layers.anisotropicFilteringLevel = ANISOTROPY[quality];
  return layers;
}

/** Stands in for the atlas until that has come. */
export function createBlankAtlas(scene: Scene): Texture {
  return createLayers(scene, 1, new Uint8Array(4), 'low');
}

export async function loadAtlas(
  scene: Scene,
  theme: Theme,
  withPieces: boolean,
  quality: Quality,
): Promise<{ atlas: Texture; cutOuts: Set<Patch> }> {
  const names = [theme, 'frescoes', ...(withPieces ? [`${theme}-pieces`] : [])];
  const images = await Promise.all(names.map((name) => loadImage(URLS[`./${name}.webp`])));
  const texels = paintLayers(LAYER_SIZE, LAYERS.length, (canvas) => {
    let top = 0;
    for (const image of images) {
      canvas.drawImage(image, 0, top);
      top += image.height;
    }
  });
  const atlas = createLayers(scene, LAYER_SIZE, texels, quality);
  if (quality === 'low') atlas.updateSamplingMode(Texture.NEAREST_NEAREST_MIPNEAREST);
  return { atlas, cutOuts: cutOutsIn(texels) };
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
  const texels = paintLayers(GALLERY_SIZE, found.length, (canvas) => {
    for (const [layer, { name, image }] of found.entries()) {
      canvas.drawImage(image, 0, layer * GALLERY_SIZE, GALLERY_SIZE, GALLERY_SIZE);
      gallery.set(name, { layer, aspect: image.width / image.height });
    }
  });
  return createLayers(scene, GALLERY_SIZE, texels, quality);
}

/** It is sent again whenever it changes. */
export function createLampTexture(scene: Scene, lamps: LampMap): Texture {
  const { BILINEAR_SAMPLINGMODE: blended } = Texture;
  const bytes = Constants.TEXTURETYPE_UNSIGNED_BYTE;
  const texture = RawTexture.CreateRTexture(
    lamps.texels,
    WINDOW,
    WINDOW,
    scene,
    false,
    false,
    blended,
    bytes,
  );
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = 1;
  lamps.onChanged = () => texture.update(lamps.texels);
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
