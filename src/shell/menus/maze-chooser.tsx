// The hidden file input behind "Open a maze".
import { createRef, type JSX } from 'preact';
import { MAZE_FILE_TYPES } from '../../platform/maze-files.ts';
import { attempt } from '../flow/failure.ts';
import { openFiles } from '../mazes/files.ts';

const input = createRef<HTMLInputElement>();

export function chooseMazeFiles(): void {
  input.current?.click();
}

function take(chooser: HTMLInputElement): void {
  if (chooser.files?.length) attempt(openFiles(chooser.files));
  // Otherwise choosing the same file again, once mended, would go unnoticed.
  chooser.value = '';
}

export function MazeChooser(): JSX.Element {
  return (
    <input
      id="maze-files"
      type="file"
      accept={MAZE_FILE_TYPES}
      multiple
      hidden
      ref={input}
      onChange={(event) => take(event.currentTarget)}
    />
  );
}
