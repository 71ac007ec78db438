// Pictures are stored as lossless WebP, which is a fifth smaller than PNG.
import sharp from 'sharp';

/** `texels` are bytes, row by row, with so many channels each. */
export function encodeWebp(texels: Uint8Array, width: number, channels: 3 | 4): Promise<Uint8Array> {
  const raw = { width, height: texels.length / channels / width, channels };
  return sharp(texels, { raw }).webp({ lossless: true, effort: 6, quality: 100 }).toBuffer();
}
