// Poster images: how a file becomes one, and which of a draft's a maze uses or lacks.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { computed, signal } from '@preact/signals';
import { imageNameOf, isSafeImagePath } from '../../../maze-compiler/image-path.ts';
import { findImage, imageTypeOf } from '../../platform/maze-files.ts';
import type { Save } from '../../platform/save/save.ts';
import type { Draft } from '../../platform/save/schema.ts';
import { survey } from '../state.ts';
import type { Drafts } from './drafts.ts';

/** In pixels: twice what a poster can show on its wall. */
const LONGEST_SIDE = 384;
/** A file in one of these formats, which every browser reads, is kept as it is where it is small enough. */
const COMMON_TYPE = /^image\/(png|jpeg|webp|gif|svg\+xml)$/;
const LARGEST_KEPT_BYTES = 1e6;

/** The name by which a header can call a file. */
export function posterNameOf(fileName: string): string {
  const name = imageNameOf(fileName);
  return isSafeImagePath(name) ? name : `${name.replaceAll('/', '_').slice(0, 200) || 'image'}.png`;
}

async function decode(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** Rejects where the browser cannot read the blob. */
async function shrink(blob: Blob): Promise<string> {
  const image = await decode(blob);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  // In its own format, so that its name stays true in a zip. A browser that cannot write that writes PNG.
  const shrunk = canvas.toDataURL(blob.type, 0.85);
  const isSmall = (scale === 1 || blob.type.includes('svg')) && blob.size <= LARGEST_KEPT_BYTES;
  if (!isSmall || !COMMON_TYPE.test(blob.type)) return shrunk;
  return `data:${blob.type};base64,${toBase64(new Uint8Array(await blob.arrayBuffer()))}`;
}

/** A `data:` URL of the picture in a file, if the browser can read one there. */
export function readImage(file: File): Promise<string | undefined> {
  return (
    shrink(file.slice(0, file.size, imageTypeOf(file.name) ?? file.type))
      // Without a type, the browser goes by the bytes.
      .catch(() => shrink(file.slice()))
      .catch(() => undefined)
  );
}

/** The `data:` URL of each image that has one of these names, among those that a draft holds. */
export async function imagesNamed(
  names: readonly string[],
  save: Save,
  handles: Draft['images'],
): Promise<Map<string, string>> {
  const urls = await save.images.getAll(handles);
  return new Map(
    names.flatMap((name) => {
      const file = findImage(Object.keys(urls), name);
      return file === undefined ? [] : [[name, urls[file]] as const];
    }),
  );
}

/** The same images as files for a zip, each at the path by which the text names it. */
export function imageFiles(urls: ReadonlyMap<string, string>): Record<string, Uint8Array> {
  return Object.fromEntries(
    Array.from(urls, ([name, url]) => [name, fromBase64(url.slice(url.indexOf(',') + 1))]),
  );
}

/** The names of the open draft's images, less any that the browser has lost. */
const held = signal<readonly string[]>([]);

/** The images that the drawing shows and the draft lacks. */
export const missingImages = computed(() =>
  survey.value.images.filter(({ name, isShown }) => isShown && findImage(held.value, name) === undefined),
);

/** Call it whenever the open draft's images may have changed. */
export async function checkImages(drafts: Drafts): Promise<void> {
  const handles = drafts.images.value;
  held.value = Object.keys(handles);
  const urls = await drafts.save.images.getAll(handles);
  if (handles === drafts.images.value) held.value = Object.keys(urls);
}
