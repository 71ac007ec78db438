// The scenery's textures on the graphics card. Babylon keeps their texels, and restores a lost context
// from them.
import type { Engine } from '@babylonjs/core/Engines/engine';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import type { Quality } from '../../../platform/settings.ts';
import { TEXELS_PER_CELL } from './ambient-occlusion.ts';
import type { Chunks } from './chunks.ts';
import type { Layers } from './images.ts';
import { CHUNK_TEXELS, MAP_TEXELS, WINDOW } from './light-map.ts';

/** Without a graphics card, anisotropy doubles the cost of a frame. */
const FILTERING = {
  low: { sampling: Texture.NEAREST_NEAREST_MIPNEAREST, anisotropy: 1 },
  medium: { sampling: Texture.LINEAR_LINEAR_MIPLINEAR, anisotropy: 4 },
  high: { sampling: Texture.LINEAR_LINEAR_MIPLINEAR, anisotropy: 16 },
} as const;

/** The light map, kept up to date as chunks are baked. */
export function createLightTexture(scene: Scene, chunks: Chunks): Texture {
  const { texels, chunk } = chunks.light;
  const engine = scene.getEngine() as Engine;
  const texture = RawTexture.CreateRGBATexture(
    texels,
    MAP_TEXELS,
    MAP_TEXELS,
    scene,
    false,
    false,
    Texture.LINEAR_LINEAR,
  );
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = 1;
  chunks.onBaked = (left, top) => {
    const onCard = texture.getInternalTexture();
    const x = (left % WINDOW) * TEXELS_PER_CELL;
    const y = (top % WINDOW) * TEXELS_PER_CELL;
    if (onCard) engine.updateTextureData(onCard, chunk, x, y, CHUNK_TEXELS, CHUNK_TEXELS);
  };
  return texture;
}

export function createAtlasTexture(scene: Scene, { texels, size, count }: Layers, quality: Quality): Texture {
  const { sampling, anisotropy } = FILTERING[quality];
  const atlas = RawTexture2DArray.CreateRGBATexture(texels, size, size, count, scene, true, false, sampling);
  // A floor inlay is a quarter of a picture, mirrored.
  atlas.wrapU = atlas.wrapV = Texture.MIRROR_ADDRESSMODE;
  atlas.anisotropicFilteringLevel = anisotropy;
  return atlas;
}

/** An author's images are not pixel art, so they are smooth at any quality. */
export function createGalleryTexture(scene: Scene, layers: Layers, quality: Quality): Texture {
  const gallery = createAtlasTexture(scene, layers, 'medium');
  gallery.anisotropicFilteringLevel = FILTERING[quality].anisotropy;
  return gallery;
}
