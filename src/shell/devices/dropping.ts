// Takes the files that are dropped on the page or chosen from the title.
import { unexpected } from '../failure.ts';
import { placeShown } from '../flow/flow.ts';
import type { Navigation } from '../navigation.ts';

export function takeFiles({ send }: Navigation, chosen: FileList): void {
  // The browser empties the list once the event is over.
  const files = [...chosen];
  send({ type: 'pause' });
  import('../levels/files.ts')
    .then(({ openFiles }) => openFiles(files))
    .then(send, (error: unknown) => send({ type: 'failed', failure: unexpected('load', error) }));
}

export function listenForDrops(navigation: Navigation): void {
  // Otherwise the browser leaves the game to show the file.
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (placeShown(navigation.flow.value).kind !== 'workshop')
      takeFiles(navigation, event.dataTransfer.files);
  });
}
