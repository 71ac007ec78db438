// Plays a maze from its text or its file, or shows why it cannot be played.
import { type Compilation, compileMaze } from '../../../maze-compiler/compile.ts';
import type { Diagnostic } from '../../../maze-compiler/diagnostic.ts';
import { imagesNamedBy, type Maze } from '../../../maze-compiler/maze.ts';
import { language, type Phrase } from '../../platform/language.ts';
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

/** The compiler's words are fetched only for a maze that needs them. */
async function wordWarning(name: string, warning: Diagnostic): Promise<Phrase> {
  const { explain } = await import('../../../maze-compiler/explain.ts');
  const [en, fr] = (['en', 'fr'] as const).map(
    (each) =>
      `${name}:${warning.line}:${warning.column}: ${explain(warning, { language: each, reader: 'page' }).message}`,
  );
  return { en, fr };
}

export async function launchMaze(source: MazeText, options: MazeOptions = {}): Promise<void> {
  const { findImage, compilation = compileMaze(source.text), ...plan } = options;
  const { maze, diagnostics } = compilation;
  if (!maze) {
    const { formatDiagnostics } = await import('../../../maze-compiler/format-diagnostics.ts');
    const detail = formatDiagnostics(diagnostics, source, { language: language.value, reader: 'page' });
    return fail({ heading: WORDS.badMaze, detail, maze: source });
  }
  const [warning] = diagnostics;
  await launch({
    game: 'labyrinth',
    maze: { maze, images: gatherImages(maze, findImage) },
    // The workshop edits drawings, and JSON has no layout.
    text: compilation.layout && source.text,
    warning: warning && (await wordWarning(source.name, warning)),
    ...plan,
  });
}
