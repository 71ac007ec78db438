// Plays a maze from its text or its file, or shows why it cannot be played.
import { type Compilation, compileMaze } from '../../../maze-compiler/compile.ts';
import { formatDiagnostics } from '../../../maze-compiler/format-diagnostics.ts';
import { imagesNamedBy, type Maze } from '../../../maze-compiler/maze.ts';
import { fail } from '../flow/failure.ts';
import { launch } from '../flow/runs.ts';
import type { MazeText, Plan } from '../flow/state.ts';
import { WORDS } from '../words.ts';

interface MazeOptions extends Partial<Plan> {
  /** Finds the URL of an image that the maze names. */
  readonly findImage?: (name: string) => string | undefined;
  /** Given where the text has been read already. */
  readonly compilation?: Compilation;
}

function gatherImages(maze: Maze, findImage: MazeOptions['findImage']): Map<string, string> {
  const images = new Map<string, string>();
  for (const image of imagesNamedBy(maze)) {
    const url = findImage?.(image);
    if (url) images.set(image, url);
  }
  return images;
}

export async function launchMaze(source: MazeText, options: MazeOptions = {}): Promise<void> {
  const { findImage, compilation = compileMaze(source.text), ...plan } = options;
  const { maze, diagnostics } = compilation;
  if (!maze)
    return fail({ heading: WORDS.badMaze, detail: formatDiagnostics(diagnostics, source), maze: source });
  const [warning] = diagnostics;
  await launch({
    game: 'labyrinth',
    maze: { maze, images: gatherImages(maze, findImage) },
    // The workshop edits drawings, and JSON has no layout.
    text: compilation.layout && source.text,
    warning: warning && `${source.name}:${warning.line}:${warning.column}: ${warning.message}`,
    ...plan,
  });
}
