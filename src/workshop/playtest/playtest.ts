// Starts and stops the playtest, and holds its results.
import type { Text } from '@codemirror/state';
import { computed, signal } from '@preact/signals';
import type { Maze } from '../../../maze-compiler/maze.ts';
import type { RunResult, RunOptions } from '../../labyrinth/rules/simulate.ts';
import { chosenDifficulty } from '../../platform/settings.ts';
import { doc, notify } from '../state.ts';
import { WORDS } from '../words.ts';

export const RUNS = 100;

export type Request = Omit<RunOptions, 'seed'> & { readonly maze: Maze; readonly runs: number };

export interface Playtest {
  readonly bot: RunOptions['bot'];
  /** The text that was played. */
  readonly doc: Text;
  readonly runs: readonly RunResult[];
  readonly isRunning: boolean;
}

export const playtest = signal<Playtest | undefined>();

export const deaths = computed(() => playtest.value?.runs.filter(({ outcome }) => outcome === 'lost') ?? []);

let worker: Worker | undefined;

export function stopPlaytest(): void {
  worker?.terminate();
  worker = undefined;
  if (playtest.value?.isRunning) playtest.value = { ...playtest.value, isRunning: false };
}

export function closePlaytest(): void {
  stopPlaytest();
  playtest.value = undefined;
}

/** The bot plays at the difficulty chosen in the settings, with the seeds 1 to `RUNS`. */
export function startPlaytest(maze: Maze, bot: Playtest['bot']): void {
  stopPlaytest();
  playtest.value = { bot, doc: doc.value, runs: [], isRunning: true };
  const started = new Worker(new URL('playtest.worker.ts', import.meta.url), { type: 'module' });
  worker = started;
  started.addEventListener('message', ({ data }: MessageEvent<RunResult>) => {
    if (worker !== started || !playtest.value) return;
    playtest.value = { ...playtest.value, runs: [...playtest.value.runs, data] };
    if (playtest.value.runs.length === RUNS) stopPlaytest();
  });
  started.addEventListener('error', () => {
    stopPlaytest();
    notify(WORDS.workerFailed);
  });
  started.postMessage({ maze, bot, runs: RUNS, ...chosenDifficulty() } satisfies Request);
}
