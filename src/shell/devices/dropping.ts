// Takes the files that are dropped on the page or chosen from the title.
import { unexpected } from '../failure.ts';
import { type FlowEvent, placeShown } from '../flow/flow.ts';
import type { Navigation } from '../navigation.ts';

export function takeFiles({ flow, send }: Navigation, chosen: FileList): void {
  // The browser empties the list once the event is over.
  const files = [...chosen];
  const place = { kind: 'reading' } as const;
  send({ type: 'visit', place });
  void import('../levels/files.ts')
    .then(({ openFiles }) => openFiles(files))
    .catch((error: unknown): FlowEvent => ({ type: 'failed', failure: unexpected('load', error) }))
    // The player may have gone back meanwhile, or dropped another.
    .then((event) => placeShown(flow.peek()) === place && send(event));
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
