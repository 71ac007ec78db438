// Turns what the compiler made of a maze into something to play, or into the reason why not.
import type { Compilation } from '../../../maze-compiler/compile.ts';
import { imagesNamedBy } from '../../../maze-compiler/maze.ts';
import type { Failure } from '../flow/flow.ts';
import type { MazeText, OpenedMaze } from '../flow/level.ts';

/** `findImage` gives the URL of an image that the maze names. */
export function openMaze(
  source: MazeText,
  { maze, diagnostics, layout }: Compilation,
  findImage: (name: string) => string | undefined = () => undefined,
): OpenedMaze | Failure {
  if (!maze) return { cause: 'maze', source, diagnostics };
  const images = new Map<string, string>();
  for (const name of imagesNamedBy(maze)) {
    const url = findImage(name);
    if (url) images.set(name, url);
  }
  return { maze: { maze, images }, text: layout && source.text, warning: diagnostics[0] };
}
