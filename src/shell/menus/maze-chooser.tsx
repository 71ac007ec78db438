// The hidden file input behind "Open a maze". It stays in the page whichever menu is showing.
import type { JSX } from 'preact';
import { MAZE_FILE_TYPES } from '../../platform/maze-files.ts';
import { takeFiles } from '../devices/dropping.ts';
import { useShell } from '../shell.ts';

const ID = 'maze-files';

export function chooseMazeFiles(): void {
  document.getElementById(ID)?.click();
}

export function MazeChooser(): JSX.Element {
  const shell = useShell();
  function take({ currentTarget: chooser }: { currentTarget: HTMLInputElement }): void {
    if (chooser.files?.length) takeFiles(shell, chooser.files);
    // Otherwise choosing the same file again, once mended, would go unnoticed.
    chooser.value = '';
  }
  return <input id={ID} type="file" accept={MAZE_FILE_TYPES} multiple hidden onChange={take} />;
}
