// A maze and its images in one file. `unzipAll` in maze-files.ts loads this when it meets a zip.
import { type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { fill, type Phrase } from './language.ts';
import { imageTypeOf } from './maze-files.ts';

/** The megabytes hold for the zip, and for all that is unpacked from it. */
const LIMITS = { entries: 1000, megabytes: 200 };

const REFUSALS = {
  tooMany: {
    en: '“{name}” holds more than {entries} files, the limit for a zip.',
    fr: '« {name} » contient plus de {entries} fichiers, la limite pour un zip.',
  },
  tooLarge: {
    en: '“{name}” holds more than {megabytes} MB, the limit for a zip.',
    fr: '« {name} » contient plus de {megabytes} Mo, la limite pour un zip.',
  },
  damaged: {
    en: '“{name}” cannot be unzipped: it is cut short, damaged or locked by a password.',
    fr: '« {name} » ne peut pas être décompressé : il est tronqué, abîmé ou protégé par un mot de passe.',
  },
  noMaze: {
    en: '“{name}” holds no maze: no .txt or .json file.',
    fr: '« {name} » ne contient aucun labyrinthe : aucun fichier .txt ou .json.',
  },
} satisfies Record<string, Phrase>;

/** Folders, and the files that systems and tools leave in them. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.[^/]*\/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
const PAPERWORK = /(^|\/)(\.|readme|lisez|licen[cs]e)[^/]*$/i;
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

/** Reads the zip's index alone, and no further than the first entry past the limit. */
function listEntries(zip: Uint8Array): UnzipFileInfo[] | undefined {
  const entries: UnzipFileInfo[] = [];
  function filter(entry: UnzipFileInfo): boolean {
    if (entries.push(entry) > LIMITS.entries) throw new RangeError();
    return false;
  }
  try {
    unzipSync(zip, { filter, filenameDecoder });
    return entries;
  } catch (error) {
    if (entries.length > LIMITS.entries) return undefined;
    throw error;
  }
}

/** The text files, without a README unless it stands alone. Failing those, a lone file of any name. */
function chooseMazes(paths: readonly string[]): string[] {
  const proper = paths.filter((path) => !PAPERWORK.test(path));
  const others = proper.length > 0 ? proper : paths;
  const texts = others.filter((path) => /\.(txt|json)$/i.test(path));
  return texts.length > 0 || others.length > 1 ? texts.sort() : [...others];
}

function unpack(zip: Uint8Array): File[] | keyof typeof REFUSALS {
  const entries = listEntries(zip);
  if (!entries) return 'tooMany';
  const paths = entries.map(({ name }) => pathOf(name)).filter((path) => !CLUTTER.test(path));
  const images = paths.filter(imageTypeOf);
  const mazes = chooseMazes(paths.filter((path) => !imageTypeOf(path)));
  if (mazes.length === 0 && (images.length === 0 || images.length < paths.length)) return 'noMaze';

  const wanted = new Set([...mazes, ...images]);
  const filter = ({ name }: UnzipFileInfo): boolean => wanted.has(pathOf(name));
  const bytes = entries
    .filter(filter)
    .reduce((sum, { size, originalSize }) => sum + Math.max(size, originalSize), 0);
  if (bytes > LIMITS.megabytes * 1e6) return 'tooLarge';

  // A maze names its images from its own folder.
  const folder = /^.*\//.exec(mazes[0] ?? images[0])?.[0] ?? '';
  return Object.entries(unzipSync(zip, { filter, filenameDecoder })).map(([name, contents]) => {
    const path = pathOf(name);
    return new File([contents], path.startsWith(folder) ? path.slice(folder.length) : path, {
      type: imageTypeOf(path),
    });
  });
}

/** The mazes and the images in a zip, named by their paths from the first maze. Or else why it is refused. */
export async function readZip(file: File): Promise<File[] | Phrase> {
  const unpacked =
    file.size > LIMITS.megabytes * 1e6
      ? 'tooLarge'
      : await file
          .arrayBuffer()
          .then((zip) => unpack(new Uint8Array(zip)))
          .catch(() => 'damaged' as const);
  return Array.isArray(unpacked) ? unpacked : fill(REFUSALS[unpacked], { name: file.name, ...LIMITS });
}

/** `files` holds the bytes of each path. */
export function writeZip(files: Readonly<Record<string, Uint8Array>>): Uint8Array<ArrayBuffer> {
  // Unless it says that it comes from Unix, `unzip` takes its names for DOS ones and garbles their accents.
  return zipSync(files, { os: 3, attrs: 0o100644 << 16 });
}
