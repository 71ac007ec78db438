// Plays a maze that the player has dropped on the page or chosen, with its poster images.
import { isImageNamed, splitMazeFiles } from '../../platform/maze-files.ts';
import { attempt, fail } from '../flow/failure.ts';
import { holdRuns } from '../flow/runs.ts';
import { screen } from '../flow/state.ts';
import { WORDS } from '../words.ts';
import { launchMaze } from './launch-maze.ts';

/** The images of the latest maze, which a restart needs again. */
let imageUrls: string[] = [];

export async function openFiles(files: Iterable<File>): Promise<void> {
  const { mazes, images } = splitMazeFiles(files);
  if (mazes.length !== 1)
    return fail({ heading: WORDS.oneMaze, detail: mazes.map(({ name }) => name).join('\n') });
  holdRuns();
  const [file] = mazes;
  const { readMaze, sizeLimitOfFile } = await import('../../../maze-compiler/read.ts');
  // One byte past the limit is enough to be refused for it.
  const bytes = await file
    .slice(0, (await sizeLimitOfFile(file)) + 1)
    .arrayBuffer()
    .catch((error: Error) => error);
  if (bytes instanceof Error)
    return fail({ heading: WORDS.oneMaze, detail: `${file.name}: ${bytes.message}` });
  const compilation = readMaze(new Uint8Array(bytes));
  if (compilation.maze) {
    for (const url of imageUrls) URL.revokeObjectURL(url);
    imageUrls = images.map((image) => URL.createObjectURL(image));
  }
  const findImage = (name: string): string | undefined =>
    imageUrls[images.findIndex((image) => isImageNamed(image.name, name))];
  await launchMaze({ name: file.name, text: compilation.text }, { compilation, findImage });
}

export function listenForDrops(): void {
  // Otherwise the browser leaves the game to show the file.
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (screen.value !== 'workshop') attempt(openFiles(event.dataTransfer.files));
  });
}
