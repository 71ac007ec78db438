// Opens what the player has dropped on the page or chosen: a maze with its poster images, a replay, or a save.
import { readMaze, sizeLimitOfFile } from '../../../maze-compiler/read.ts';
import { isReplayFile } from '../../labyrinth/replay/signature.ts';
import { fill, type Phrase } from '../../platform/language.ts';
import { splitMazeFiles, unzipAll } from '../../platform/maze-files.ts';
import { isSaveFile } from '../../platform/save/transfer.ts';
import type { FlowEvent } from '../flow/flow.ts';
import { WORDS } from '../words.ts';
import { openAsFile } from './open-maze.ts';

function refuse(detail: Phrase | undefined): FlowEvent {
  return { type: 'failed', failure: { cause: 'refused', reason: WORDS.oneMaze, detail } };
}

/** Reads them before anything is given up, so that a bad file leaves a run waiting. */
export async function openFiles(given: readonly File[]): Promise<FlowEvent> {
  const files = await unzipAll(given);
  if (!Array.isArray(files)) return refuse(files);
  const { mazes, images } = splitMazeFiles(files);
  const names = mazes.map(({ name }) => name).join('\n');
  if (mazes.length !== 1) return refuse(names ? { en: names, fr: names } : undefined);
  const [file] = mazes;
  if (await isReplayFile(file)) return { type: 'open', level: { kind: 'replay', name: file.name, file } };
  if (await isSaveFile(file)) return { type: 'visit', place: { kind: 'import', file } };
  // One byte past the limit is enough to be refused for it.
  const bytes = await file
    .slice(0, (await sizeLimitOfFile(file)) + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) return refuse(fill(WORDS.unreadable, { name: file.name }));
  const compilation = readMaze(new Uint8Array(bytes));
  const urls = new Map(images.map((image) => [image.name, URL.createObjectURL(image)]));
  return openAsFile({ name: file.name, text: compilation.text, images: urls }, compilation);
}
