// The browser's own dialog for choosing files, which any button of the workshop may open.
import { createRef, type JSX } from 'preact';
import { MAZE_FILE_TYPES } from '../../platform/maze-files.ts';

const input = createRef<HTMLInputElement>();

export function chooseFiles(accept = MAZE_FILE_TYPES): void {
  if (input.current) Object.assign(input.current, { accept }).click();
}

export function FilePicker({ onChoose }: { onChoose: (files: File[]) => void }): JSX.Element {
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    onChoose([...(currentTarget.files ?? [])]);
    // The same file can then be chosen again.
    currentTarget.value = '';
  }
  return <input ref={input} type="file" hidden multiple onChange={take} />;
}
