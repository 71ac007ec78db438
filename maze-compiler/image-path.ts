// Which image names a maze may hold: those that can only lead to a picture below its own folder.
// And how such a name is matched to a file, whose own name a header may not be able to spell.

/** Each extension that marks a file as an image, as part of a regular expression. */
export const IMAGE_EXTENSIONS =
  'jpe?g|jpe|jfif|pjpeg|pjp|a?png|gif|webp|avif|svg|bmp|ico|cur|hei[cf]|jxl|jp2|tga|tiff?|ppm';

const IMAGE_NAME = new RegExp(`\\.(${IMAGE_EXTENSIONS})$`, 'i');
const LONGEST_PATH = 255;

export function isSafeImagePath(path: string): boolean {
  return (
    path.length <= LONGEST_PATH &&
    IMAGE_NAME.test(path) &&
    !/[\\:\p{Cc}]/u.test(path) &&
    path.split('/').every((part) => part !== '' && part !== '.' && part !== '..')
  );
}

/** A file's name as a header gives it back: with plain single spaces, and `_` for what a path may not hold. */
export function imageNameOf(fileName: string): string {
  return fileName
    .replace(/[\u200B\u2060\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\:"\p{Cc}]/gu, '_');
}

/** A name without its case, its kinds of space or the way that its accents are encoded. */
export const plainImageName = (name: string): string => imageNameOf(name).normalize().toLowerCase();

export const isSameImageName = (one: string, other: string): boolean =>
  plainImageName(one) === plainImageName(other);
