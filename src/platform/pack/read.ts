// Reads a pack from the files that `readZip` or a folder's reader has chosen.
import { plainImageName } from '../../../maze-compiler/image-path.ts';
import { decodeText } from '../../../maze-compiler/read.ts';
import { fill, type Phrase } from '../language.ts';
import { splitMazeFiles } from '../maze-files.ts';
import { refusalOf } from './contents.ts';
import { MANIFEST, type MazeWords, PACK_FORMAT, type PackWords, readManifest } from './manifest.ts';
import { byName, folderOf, stemOf } from './names.ts';

/** In bytes. */
const LARGEST_MANIFEST = 200_000;
const MOST_WARNINGS = 5;

const WARNINGS = {
  ignored: {
    en: 'pack.txt, line {line}: “{text}” is passed over. The pack takes one `name`, one `author`, `about` and `ending`, as in `name = The Keep`; a maze takes one `name`, and `about`.',
    fr: 'pack.txt, ligne {line} : « {text} » est ignoré. Le recueil prend un `name`, un `author`, `about` et `ending`, comme `name = Le Donjon` ; un labyrinthe prend un `name`, et `about`.',
  },
  noSuchMaze: {
    en: 'pack.txt: [{text}] is none of the pack’s mazes.',
    fr: 'pack.txt : [{text}] n’est pas un labyrinthe du recueil.',
  },
  encoding: {
    en: 'pack.txt has letters that cannot be read. Save it as UTF-8.',
    fr: 'pack.txt contient des lettres illisibles. Enregistrez-le en UTF-8.',
  },
  tooLarge: {
    en: 'pack.txt is passed over: it is larger than 200 kB.',
    fr: 'pack.txt est ignoré : il dépasse 200 ko.',
  },
} satisfies Record<string, Phrase>;

export interface MazeFile {
  /** Named by its path in the pack. */
  readonly file: File;
  /** What pack.txt says of it. */
  readonly words: MazeWords;
  /** The file behind an image that the maze names. */
  readonly findImage: (name: string) => File | undefined;
}

export interface PackFiles {
  /** Where pack.txt gives no name, it has that of its folder or its zip. */
  readonly words: PackWords & { readonly name: string };
  /** In the order of play. */
  readonly mazes: readonly MazeFile[];
  /** What is amiss in pack.txt. */
  readonly warnings: readonly Phrase[];
}

export const bytesOf = async (file: Blob): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await file.arrayBuffer());

/** A lone maze is no pack, unless a pack.txt comes with it. */
export const isPack = (files: readonly File[]): boolean => splitMazeFiles(files).mazes.length > 1;

/** An image is looked for from its maze's folder; failing that, by its name alone anywhere below. */
function imageFinder(images: readonly File[]): (maze: string, image: string) => File | undefined {
  const nameOf = (path: string): string => plainImageName(path.slice(folderOf(path).length));
  const paths = new Map(images.map((file) => [plainImageName(file.name), file]));
  const names = images.map((file) => nameOf(file.name));
  return (maze, image) => {
    const [folder, name] = [folderOf(maze), nameOf(image)];
    const isIt = (file: File, at: number): boolean => names[at] === name && file.name.startsWith(folder);
    return paths.get(plainImageName(folder + image)) ?? images.find(isIt);
  };
}

/** `container` is the name of the folder or the zip. Gives a phrase where it is refused. */
export async function readPack(container: string, files: readonly File[]): Promise<PackFiles | Phrase> {
  const { mazes: texts, images } = splitMazeFiles(files);
  const manifest = texts.find(({ name }) => name.toLowerCase() === MANIFEST);
  const mazes = texts.filter((file) => file !== manifest).sort((a, b) => byName(a.name, b.name));
  if (mazes.length === 0) return refusalOf('noMaze', container);
  const isTooLarge = (manifest?.size ?? 0) > LARGEST_MANIFEST;
  const text = manifest && !isTooLarge ? decodeText(await bytesOf(manifest)) : '';
  const { format, words, sections, ignored } = readManifest(text);
  if (format > PACK_FORMAT) return refusalOf('newer', container);

  // A section may leave out its file's number and extension.
  const spellings = (path: string): string[] =>
    [path, path.replace(/\.\w+$/, ''), stemOf(path)].map(plainImageName);
  const known = new Set(mazes.flatMap(({ name }) => spellings(name)));
  const said = new Map([...sections].map(([name, each]) => [plainImageName(name), each]));
  const strays = [...sections.keys()].filter((name) => !known.has(plainImageName(name)));
  const findImage = imageFinder(images);
  return {
    words: { ...words, name: words.name ?? words['name.fr'] ?? container.replace(/\.zip$/i, '').normalize() },
    mazes: mazes.map((file) => ({
      file,
      words:
        spellings(file.name)
          .map((name) => said.get(name))
          .find(Boolean) ?? {},
      findImage: (image) => findImage(file.name, image),
    })),
    warnings: [
      ...(isTooLarge ? [WARNINGS.tooLarge] : []),
      ...(text.includes('\uFFFD') ? [WARNINGS.encoding] : []),
      ...ignored.map(({ line, text: typed }) => fill(WARNINGS.ignored, { line, text: typed.slice(0, 60) })),
      ...strays.map((name) => fill(WARNINGS.noSuchMaze, { text: name.slice(0, 60) })),
    ].slice(0, MOST_WARNINGS),
  };
}
