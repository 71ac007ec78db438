// Compiles each maze of a pack once, for what the menus say of it and for the images that it needs.
import type { Compilation } from '../../../maze-compiler/compile.ts';
import { imagesNamedBy } from '../../../maze-compiler/maze.ts';
import { readMaze } from '../../../maze-compiler/read.ts';
import { medalsOfferedBy } from '../../labyrinth/medals.ts';
import { fill, type Phrase } from '../language.ts';
import type { MazeWords } from './manifest.ts';
import { idsOf, stemOf } from './names.ts';
import type { Pack, PackMaze } from './pack.ts';
import { bytesOf, type PackFiles } from './read.ts';
import { isStray } from './stray.ts';

const STRAY = {
  en: '{name} holds no drawing of a maze, and is passed over.',
  fr: '{name} ne contient aucun dessin de labyrinthe, et est ignoré.',
};

interface Host {
  /** Gives a file its address. It is called once for each maze, and for each image that a maze names. */
  readonly place: (file: File, bytes: Uint8Array<ArrayBuffer>) => string;
  readonly onMissingImage?: (path: string, name: string) => void;
  readonly onCompiled?: (path: string, compilation: Compilation & { text: string }) => void;
}

/** For a maze that pack.txt does not name. */
function namesOf(path: string, inHeader: string | undefined): MazeWords {
  const name = inHeader ?? stemOf(path);
  return !inHeader && /^\d+$/.test(name)
    ? { name: `Maze ${name}`, 'name.fr': `Labyrinthe ${name}` }
    : { name };
}

export async function compilePack(id: string, files: PackFiles, host: Host): Promise<Pack> {
  const { place, onCompiled, onMissingImage } = host;
  const ids = idsOf(files.mazes.map(({ file }) => file.name));
  const contents = await Promise.all(files.mazes.map(({ file }) => bytesOf(file)));
  const placed = new Map<File, Promise<string>>();
  function urlOf(image: File): Promise<string> {
    const url = placed.get(image) ?? bytesOf(image).then((bytes) => place(image, bytes));
    placed.set(image, url);
    return url;
  }
  const strays: Phrase[] = [];
  const mazes = files.mazes.flatMap(({ file, words, findImage }, at): Promise<PackMaze> | [] => {
    const compilation = readMaze(contents[at]);
    // One that pack.txt speaks of is meant as a maze, and a pack is never left with none.
    if (isStray(compilation) && Object.keys(words).length === 0 && strays.length < ids.length - 1) {
      strays.push(fill(STRAY, { name: file.name }));
      return [];
    }
    onCompiled?.(file.name, compilation);
    const { maze, plan = maze } = compilation;
    const images = (plan ? imagesNamedBy(plan) : []).flatMap((name) => {
      const image = findImage(name);
      if (!image) onMissingImage?.(file.name, name);
      return image ? [urlOf(image).then((url) => [name, url])] : [];
    });
    const described = {
      id: ids[at],
      path: file.name,
      words: words.name ? words : { ...namesOf(file.name, plan?.name), ...words },
      url: place(file, contents[at]),
      medals: maze ? medalsOfferedBy(maze) : [],
      isBroken: !maze,
    };
    // Nothing holds on to the compiled maze meanwhile.
    return Promise.all(images).then((urls) => ({ ...described, images: Object.fromEntries(urls) }));
  });
  return {
    id,
    words: files.words,
    mazes: await Promise.all(mazes),
    warnings: [...files.warnings, ...strays],
  };
}
