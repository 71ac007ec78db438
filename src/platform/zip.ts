// A pack, or a maze and its images, in one file. `unzipAll` in maze-files.ts loads this when it meets a zip.
import { type UnzipFileInfo, unzipSync, ZipPassThrough, zipSync } from 'fflate';
import type { Phrase } from './language.ts';
import { imageTypeOf } from './maze-files.ts';
import { chooseFiles, isClutter, PACK_LIMITS, type Refusal, refusalOf } from './pack/contents.ts';

/** Bytes 128 to 165 of the code pages in which Windows names a zip's files in Western countries. */
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

/** For a zip that does not say how its names are encoded: macOS writes UTF-8. */
function filenameDecoder(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  if (!name.includes('\uFFFD')) return name;
  return Array.from(bytes, (byte) =>
    byte < 128 ? String.fromCharCode(byte) : (DOS_LETTERS[byte - 128] ?? '_'),
  ).join('');
}

/** Older Windows tools part folders with `\`. */
const pathOf = (name: string): string => name.replaceAll('\\', '/').replace(/^(\.\/)+/, '');

/** The size of each file. It reads the zip's index alone, and no further than the first file past the limit. */
function listFiles(zip: Uint8Array): Map<string, number> | 'tooMany' {
  const sizes = new Map<string, number>();
  let count = 0;
  function filter({ name, size, originalSize }: UnzipFileInfo): boolean {
    const path = pathOf(name);
    if (path.endsWith('/') || isClutter(path)) return false;
    if (++count > PACK_LIMITS.entries) throw new RangeError();
    sizes.set(path, Math.max(size, originalSize) + (sizes.get(path) ?? 0));
    return false;
  }
  try {
    unzipSync(zip, { filter, filenameDecoder });
    return sizes;
  } catch (error) {
    if (count > PACK_LIMITS.entries) return 'tooMany';
    throw error;
  }
}

/** Opens each record of the index, which has its file's checksum 16 bytes on. */
const INDEX_RECORD = 0x02014b50;

/** The library neither checks a file's checksum nor tells it, and a damaged file often unpacks without a fault. */
function areIntact(files: readonly Uint8Array[], zip: Uint8Array): boolean {
  const unmatched = new Set(
    files.map((bytes) => {
      const summer = Object.assign(new ZipPassThrough(''), { ondata() {} });
      summer.push(bytes, true);
      return summer.crc | 0;
    }),
  );
  const view = new DataView(zip.buffer);
  for (let at = zip.length - 20; at >= 0 && unmatched.size > 0; at--)
    if (view.getUint32(at, true) === INDEX_RECORD) unmatched.delete(view.getInt32(at + 16, true));
  return unmatched.size === 0;
}

function unpack(zip: Uint8Array): File[] | Refusal {
  const sizes = listFiles(zip);
  const chosen = typeof sizes === 'string' ? sizes : chooseFiles(sizes);
  if (typeof chosen === 'string') return chosen;
  const filter = ({ name }: UnzipFileInfo): boolean => chosen.has(pathOf(name));
  const unpacked = Object.entries(unzipSync(zip, { filter, filenameDecoder }));
  const contents = new Map(unpacked.map(([name, bytes]) => [pathOf(name), bytes]));
  if (!areIntact([...contents.values()], zip)) return 'damaged';
  return [...chosen].map(([path, as]) => new File([contents.get(path) ?? ''], as, { type: imageTypeOf(as) }));
}

/** The files that matter in a zip, as `chooseFiles` names them. Or else why it is refused. */
export async function readZip(file: File): Promise<File[] | Phrase> {
  const unpacked =
    file.size > PACK_LIMITS.megabytes * 1e6
      ? 'tooLarge'
      : await file
          .arrayBuffer()
          .then((zip) => unpack(new Uint8Array(zip)))
          .catch(() => 'damaged' as const);
  return Array.isArray(unpacked) ? unpacked : refusalOf(unpacked, file.name);
}

/** `files` holds the bytes of each path. */
export function writeZip(files: Readonly<Record<string, Uint8Array>>): Uint8Array<ArrayBuffer> {
  // Unless it says that it comes from Unix, `unzip` takes its names for DOS ones and garbles their accents.
  return zipSync(files, { os: 3, attrs: 0o100644 << 16 });
}
