// The files that `dedale` serves, and news of their saves.
import type { Failure } from '../flow/flow.ts';
import type { OpenedMaze } from '../flow/level.ts';
import { openMaze } from './open-maze.ts';

const CHANGES = 'served/changes';

async function fetchServed(path: string): Promise<Response> {
  const response = await fetch(`served/${path}`, { cache: 'no-store' });
  if (!response.ok) throw new Error(`served/${path}: ${await response.text()}`);
  return response;
}

export async function openServedMaze(
  name: string,
  chosenLegend?: readonly string[],
): Promise<OpenedMaze | Failure> {
  const [{ readMaze }, file, imageList, legendList] = await Promise.all([
    import('../../../maze-compiler/read.ts'),
    fetchServed('maze'),
    fetchServed('images.json'),
    fetchServed('legend.json'),
  ]);
  const urlOf = (image: string): string =>
    `served/images/${image.split('/').map(encodeURIComponent).join('/')}`;
  const names: string[] = await imageList.json();
  const images = new Map(names.map((image) => [image, urlOf(image)]));
  const legend: readonly string[] = chosenLegend ?? (await legendList.json());
  const compilation = readMaze(new Uint8Array(await file.arrayBuffer()), { legend });
  return openMaze({ name, text: compilation.text, legend, images }, compilation);
}

export const fetchServedReplay = async (): Promise<Blob> => (await fetchServed('maze')).blob();

/**
 * A browser has six connections to a server, and a stream of events keeps one. So of the tabs that are
 * showing, one listens and tells the others; a hidden one lets go, and catches up when it is shown.
 */
export function watchServed(onSave: () => void): void {
  let known: string | undefined;
  async function catchUp(): Promise<void> {
    // It fails where the command has stopped.
    const latest = await fetchServed('last-save').then(
      (response) => response.text(),
      () => known,
    );
    const hasChanged = known !== undefined && latest !== known;
    known = latest;
    if (hasChanged) onSave();
  }
  const otherTabs = new BroadcastChannel(CHANGES);
  otherTabs.addEventListener('message', () => document.hidden || catchUp());
  const listen = (until: AbortSignal): Promise<void> =>
    new Promise((resolve) => {
      if (until.aborted) return resolve();
      const changes = new EventSource(CHANGES);
      // A save may have come between the last look and the stream's opening.
      changes.addEventListener('open', () => void catchUp());
      changes.addEventListener('message', () => {
        otherTabs.postMessage('saved');
        void catchUp();
      });
      until.addEventListener('abort', () => resolve(changes.close()));
    });

  let shown = new AbortController();
  function follow(): void {
    shown.abort();
    if (known === undefined || !document.hidden) void catchUp();
    if (document.hidden) return;
    const { signal } = (shown = new AbortController());
    // It rejects once the tab is hidden.
    navigator.locks.request(CHANGES, { signal }, () => listen(signal)).catch(() => {});
  }
  document.addEventListener('visibilitychange', follow);
  follow();
}
