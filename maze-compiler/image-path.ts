// Which image names a maze may hold: those that can only lead to a picture below its own folder.

/** Each extension that marks a file as an image, as part of a regular expression. */
export const IMAGE_EXTENSIONS = 'jpe?g|png|gif|webp|avif|svg|bmp|tga|tiff?|ppm|ico';

const IMAGE_NAME = new RegExp(`\\.(${IMAGE_EXTENSIONS})$`, 'i');
const LONGEST_PATH = 255;

export const IMAGE_PATH_HELP = "name an image in the maze's folder or below it, such as `art/bull.jpg`";

export function isSafeImagePath(path: string): boolean {
  return (
    path.length <= LONGEST_PATH &&
    IMAGE_NAME.test(path) &&
    !/[\\:\p{Cc}]/u.test(path) &&
    path.split('/').every((part) => part !== '' && part !== '.' && part !== '..')
  );
}
