// Compiles each maze of a pack once, for what the menus say of it and for the images that it needs.
import type { Compilation } from '../../../maze-compiler/compile.ts';
import { imagesNamedBy } from '../../../maze-compiler/maze.ts';
import { readMaze } from '../../../maze-compiler/read.ts';
import { medalsOfferedBy } from '../../labyrinth/medals.ts';
import type { MazeWords } from './manifest.ts';
import { idsOf, stemOf } from './names.ts';
import type { Pack, PackMaze } from './pack.ts';
import type { PackFiles } from './read.ts';

interface Host {
  /** Gives a file its address. It is called once for each maze, and for each image that a maze names. */
  readonly place: (file: File) => string | Promise<string>;
  readonly onCompiled?: (maze: PackMaze, compilation: Compilation & { text: string }) => void;
}

/** For a maze that pack.txt does not name. */
function namesOf(path: string, inHeader: string | undefined): MazeWords {
  const name = inHeader ?? stemOf(path);
  return !inHeader && /^\d+$/.test(name)
    ? { name: `Maze ${name}`, 'name.fr': `Labyrinthe ${name}` }
    : { name };
}

export async function compilePack(id: string, files: PackFiles, { place, onCompiled }: Host): Promise<Pack> {
  const ids = idsOf(files.mazes.map(({ file }) => file.name));
  const placed = new Map<File, string>();
  const mazes: PackMaze[] = [];
  for (const [at, { file, words, findImage }] of files.mazes.entries()) {
    const compilation = readMaze(new Uint8Array(await file.arrayBuffer()));
    const { maze, plan = maze } = compilation;
    const images: Record<string, string> = {};
    for (const name of plan ? imagesNamedBy(plan) : []) {
      const image = findImage(name);
      if (image) placed.set(image, (images[name] = placed.get(image) ?? (await place(image))));
    }
    mazes.push({
      id: ids[at],
      path: file.name,
      words: words.name ? words : { ...namesOf(file.name, plan?.name), ...words },
      url: await place(file),
      images,
      medals: maze ? medalsOfferedBy(maze) : [],
      isBroken: !maze,
    });
    onCompiled?.(mazes[at], compilation);
  }
  return { id, words: files.words, mazes, warnings: files.warnings };
}
