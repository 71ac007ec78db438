// Takes the files and the folders that are dropped on the page or chosen from a menu.
import { failureFrom } from '../failure.ts';
import { type FlowEvent, placeShown } from '../flow/flow.ts';
import type { Given } from '../levels/files.ts';
import type { Shell } from '../shell.ts';

export function takeFiles(
  { flow, send, packs }: Shell,
  files: Iterable<File>,
  folders?: Given['folders'],
): void {
  // The browser empties its list once the event is over.
  const given = { files: [...files], folders };
  const place = { kind: 'reading' } as const;
  send({ type: 'visit', place });
  void import('../levels/files.ts')
    .then(({ openFiles }) => openFiles(given, packs))
    .catch((error: unknown): FlowEvent => ({ type: 'failed', failure: failureFrom('load', error) }))
    // The player may have gone back meanwhile, or dropped another.
    .then((event) => placeShown(flow.peek()) === place && send(event));
}

export function listenForDrops(shell: Shell): void {
  // Otherwise the browser leaves the game to show the file.
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (placeShown(shell.flow.value).kind === 'workshop') return;
    const entries = Array.from(event.dataTransfer.items, (item) => item.webkitGetAsEntry());
    const folders = entries.filter((entry) => entry?.isDirectory) as FileSystemDirectoryEntry[];
    takeFiles(shell, event.dataTransfer.files, folders);
  });
}
