// Turns a maze's text into something to play, or into the reason why not.
import { type Compilation, compileMaze } from '../../../maze-compiler/compile.ts';
import { imagesNamedBy } from '../../../maze-compiler/maze.ts';
import { findImage, type MazeSource } from '../../platform/maze-files.ts';
import type { Failure, FlowEvent } from '../flow/flow.ts';
import type { OpenedMaze } from '../flow/level.ts';

export function openMaze(
  source: MazeSource,
  { maze, diagnostics, layout }: Compilation = compileMaze(source.text, { legend: source.legend }),
): OpenedMaze | Failure {
  if (!maze) return { cause: 'maze', source, diagnostics };
  const fileNames = [...(source.images?.keys() ?? [])];
  const images = new Map<string, string>();
  for (const name of imagesNamedBy(maze)) {
    const url = source.images?.get(findImage(fileNames, name) ?? '');
    if (url) images.set(name, url);
  }
  return { maze: { maze, images }, source: layout && source, warnings: diagnostics };
}

export function openAsFile(source: MazeSource, compilation?: Compilation): FlowEvent {
  const opened = openMaze(source, compilation);
  if ('cause' in opened) return { type: 'failed', failure: opened };
  return { type: 'open', level: { kind: 'file', name: source.name, opened, images: source.images } };
}
