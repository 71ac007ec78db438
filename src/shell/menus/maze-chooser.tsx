// The hidden inputs behind "Open a maze" and "Open a folder". They stay in the page whichever menu is showing.
import type { JSX } from 'preact';
import { MAZE_FILE_TYPES } from '../../platform/maze-files.ts';
import { takeFiles } from '../devices/dropping.ts';
import { placeShown } from '../flow/flow.ts';
import { useShell } from '../shell.ts';

export function openChooser(chooser: 'maze-files' | 'pack-folder'): void {
  document.getElementById(chooser)?.click();
}

export function MazeChooser(): JSX.Element {
  const shell = useShell();
  function take({ currentTarget: chooser }: { currentTarget: HTMLInputElement }): void {
    if (chooser.files?.length) takeFiles(shell, chooser.files);
    // Otherwise choosing the same file again, once mended, would go unnoticed.
    chooser.value = '';
  }
  return (
    <>
      <input id="maze-files" type="file" accept={MAZE_FILE_TYPES} multiple hidden onChange={take} />
      {placeShown(shell.flow.value).kind === 'library' && (
        <input id="pack-folder" type="file" {...{ webkitdirectory: true }} hidden onChange={take} />
      )}
    </>
  );
}
