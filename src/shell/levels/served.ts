// The maze that `dedale MAZE` serves, and the saves of its file.
import type { Failure } from '../flow/flow.ts';
import type { OpenedMaze } from '../flow/level.ts';
import { openMaze } from './open-maze.ts';

const CHANGES = 'served/changes';

async function fetchServed(path: string): Promise<Response> {
  const response = await fetch(`served/${path}`, { cache: 'no-store' });
  if (!response.ok) throw new Error(`served/${path}: ${await response.text()}`);
  return response;
}

export class ServedMaze {
  /** The file as it was last loaded. */
  private loaded: string | undefined;

  async load(name: string, chosenLegend?: readonly string[]): Promise<OpenedMaze | Failure> {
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
    this.loaded = await file.clone().text();
    const legend: readonly string[] = chosenLegend ?? (await legendList.json());
    const compilation = readMaze(new Uint8Array(await file.arrayBuffer()), { legend });
    return openMaze({ name, text: compilation.text, legend, images }, compilation);
  }

  /** The file, where it is a replay. */
  async loadReplay(): Promise<Blob> {
    const file = await (await fetchServed('maze')).blob();
    this.loaded = await file.text();
    return file;
  }

  /**
   * A browser has six connections to a server, and a stream of events keeps one. So of the tabs that are
   * showing, one listens and tells the others; a hidden one lets go, and catches up when it is shown.
   */
  watch(onSave: () => void): void {
    const otherTabs = new BroadcastChannel(CHANGES);
    otherTabs.addEventListener('message', () => document.hidden || onSave());
    const catchUp = async (): Promise<void> => {
      const text = await (await fetchServed('maze')).text();
      if (this.loaded !== undefined && text !== this.loaded) onSave();
    };
    const listen = (until: AbortSignal): Promise<void> =>
      new Promise((resolve) => {
        if (until.aborted) return resolve();
        const changes = new EventSource(CHANGES);
        changes.addEventListener('message', () => {
          otherTabs.postMessage('saved');
          onSave();
        });
        until.addEventListener('abort', () => resolve(changes.close()));
      });

    let shown = new AbortController();
    const follow = (): void => {
      shown.abort();
      if (document.hidden) return;
      const { signal } = (shown = new AbortController());
      // The one rejects where the command has stopped, and the other once the tab is hidden.
      void Promise.allSettled([
        catchUp(),
        navigator.locks.request(CHANGES, { signal }, () => listen(signal)),
      ]);
    };
    document.addEventListener('visibilitychange', follow);
    follow();
  }
}
