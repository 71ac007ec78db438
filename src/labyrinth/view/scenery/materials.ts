// The scenery's textures and materials, as Babylon holds them.
import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Scene } from '@babylonjs/core/scene';
import type { Stage } from '../../../platform/game.ts';
import { type Atmosphere, ATMOSPHERE_UNIFORMS } from '../atmosphere.ts';
import type { Palette } from '../palette.ts';
import { ATTRIBUTE_NAMES } from './batch.ts';
import type { Chunks } from './chunks.ts';
import type { Layers } from './images.ts';
import { CHUNK_TEXELS, MAP_TEXELS, TEXELS_PER_CELL, WINDOW } from './light-map.ts';
import { GLOW_SHADER, SURFACE_SHADER } from './shaders.ts';

/** Without a graphics card, anything above 1 doubles the cost of a frame. */
const ANISOTROPY = { low: 1, medium: 4, high: 16 } as const;

export interface Studio {
  readonly stage: Stage;
  readonly scene: Scene;
  readonly atmosphere: Atmosphere;
  readonly palette: Palette;
}

/** The light map on the graphics card, kept up to date as chunks are baked. */
export function createLightTexture({ stage, scene }: Studio, chunks: Chunks): RawTexture {
  const { texels, chunk } = chunks.light;
  // Babylon keeps `texels`, and restores a lost context from them.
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
    if (onCard) stage.engine.updateTextureData(onCard, chunk, x, y, CHUNK_TEXELS, CHUNK_TEXELS);
  };
  return texture;
}

export function createSurfaceMaterial(
  studio: Studio,
  layers: Layers,
  lightMap: RawTexture,
  kind: 'STONE' | 'WATER' | 'GALLERY',
): ShaderMaterial {
  const { scene, stage, palette } = studio;
  const { texels, size, count } = layers;
  const isSmooth = stage.quality !== 'low' && kind !== 'GALLERY';
  const sampling =
    isSmooth || kind === 'GALLERY' ? Texture.LINEAR_LINEAR_MIPLINEAR : Texture.NEAREST_NEAREST_MIPNEAREST;
  const sheet = RawTexture2DArray.CreateRGBATexture(texels, size, size, count, scene, true, false, sampling);
  // Floor inlays are a quarter of a picture, mirrored.
  sheet.wrapU = sheet.wrapV = Texture.MIRROR_ADDRESSMODE;
  sheet.anisotropicFilteringLevel = ANISOTROPY[stage.quality];
  const material = createMaterial(studio, SURFACE_SHADER, isSmooth ? [kind, 'SMOOTH'] : [kind]);
  return material
    .setTexture('sheet', sheet)
    .setTexture('lightMap', lightMap)
    .setColor3('torchColour', Color3.FromArray(palette.torch));
}

export function createGlowMaterial(studio: Studio): ShaderMaterial {
  const material = createMaterial(studio, GLOW_SHADER, []);
  material.options.needAlphaBlending = true;
  material.alphaMode = Constants.ALPHA_ONEONE;
  material.backFaceCulling = false;
  return material;
}

function createMaterial(
  { scene, atmosphere }: Studio,
  shader: typeof GLOW_SHADER,
  defines: string[],
): ShaderMaterial {
  const material = new ShaderMaterial('scenery', scene, shader, {
    attributes: [...ATTRIBUTE_NAMES],
    uniforms: ['viewProjection', ...ATMOSPHERE_UNIFORMS],
    defines,
  });
  material.onBindObservable.add(() => atmosphere.bind(material.getEffect()));
  return material;
}
