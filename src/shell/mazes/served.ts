// Plays the maze that `dedale MAZE` serves, and plays it afresh each time its file is saved.
import { readMaze } from '../../../maze-compiler/read.ts';
import { attempt } from '../flow/failure.ts';
import { failure, type Plan, run, screen } from '../flow/state.ts';
import { launchMaze } from './launch-maze.ts';

async function fetchServed(path: string): Promise<Response> {
  const response = await fetch(`served/${path}`, { cache: 'no-store' });
  if (!response.ok) throw new Error(`served/${path}: ${await response.text()}`);
  return response;
}

async function load(name: string, plan: Partial<Plan>): Promise<void> {
  const [file, imageList] = await Promise.all([fetchServed('maze'), fetchServed('images.json')]);
  const images = new Set<string>(await imageList.json());
  const compilation = readMaze(new Uint8Array(await file.arrayBuffer()));
  const findImage = (image: string): string | undefined =>
    images.has(image) ? `served/images/${image.split('/').map(encodeURIComponent).join('/')}` : undefined;
  await launchMaze({ name, text: compilation.text }, { ...plan, compilation, findImage });
}

export async function openServedMaze(name: string, purpose: Plan['purpose']): Promise<void> {
  const reload = (): Promise<void> => load(name, { purpose, isServed: true });
  let loading = reload();
  new EventSource('served/changes').addEventListener('message', () => {
    // A save does not interrupt a player who has gone on to something else.
    const isWatching = (): boolean =>
      screen.value === 'error' ? failure.value?.maze?.name === name : Boolean(run.value?.plan.isServed);
    // Saves are taken in turn, so that the last one wins.
    loading = loading.then(() => (isWatching() ? reload() : undefined));
    attempt(loading);
  });
  await loading;
}
