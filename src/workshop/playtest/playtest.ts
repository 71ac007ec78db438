// Runs the playtests on every core, and holds the latest by each bot.
import type { Text } from '@codemirror/state';
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { chosenDifficulty } from '../../platform/settings.ts';
import { doc, isShowing, notify } from '../state.ts';
import { WORDS } from '../words.ts';
import type { Game, GameOptions } from './game.ts';
import { BotWorker } from './bot-worker.ts';

export const SEEDS = Array.from({ length: 100 }, (_, at) => at + 1);

/** Each worker holds a world, so all of them together may hold so many cells. */
const MOST_CELLS = 8e6;
/** Games are shown in batches, this many milliseconds apart: drawing them takes time from the workers. */
const BATCH = 400;

export type Bot = GameOptions['bot'];

export interface Playtest {
  readonly maze: Maze;
  /** The text that was played. */
  readonly doc: Text;
  readonly options: Omit<GameOptions, 'seed'>;
  /** In the order in which they ended. */
  readonly games: readonly Game[];
}

export const playtests = signal<Partial<Record<Bot, Playtest>>>({});
const shownBot = signal<Bot | undefined>();
export const playtest = computed(() => shownBot.value && playtests.value[shownBot.value]);

/** A new object for each start, until all the games are played or the author stops it. */
const running = signal<object | undefined>();
export const isRunning = computed(() => running.value !== undefined);

/** The game that was last opened, and the one under the pointer. */
export const chosenGame = signal<Game | undefined>();
export const hoveredGame = signal<Game | undefined>();

const optionsFor = (bot: Bot): Playtest['options'] => ({ bot, ...chosenDifficulty() });

/** Whether it was played on the text, and at the difficulty, that there are now. */
export function isFresh({ doc: played, options }: Playtest): boolean {
  return played.eq(doc.value) && JSON.stringify(options) === JSON.stringify(optionsFor(options.bot));
}

/** They are kept from one playtest to the next: a third of the first goes on compiling their code. */
let workers: BotWorker[] = [];

/** Plays the games that a playtest still lacks. Returns the function that breaks off. */
function playOn(test: Playtest): () => void {
  const { maze, options } = test;
  const games = [...test.games];
  const seeds = SEEDS.filter((seed) => !games.some((game) => game.seed === seed));
  const cores = Math.min(navigator.hardwareConcurrency, seeds.length, MOST_CELLS / maze.width / maze.height);
  while (workers.length < cores) workers.push(new BotWorker());
  const team = workers.slice(0, Math.ceil(cores));
  function show(): void {
    if (games.length === playtests.peek()[options.bot]?.games.length) return;
    playtests.value = { ...playtests.peek(), [options.bot]: { ...test, games: [...games] } };
  }
  async function work(worker: BotWorker): Promise<void> {
    for (let seed = seeds.shift(); seed; seed = seeds.shift())
      games.push(await worker.play(maze, { ...options, seed }));
  }
  const timer = setInterval(show, BATCH);
  // Each has its next game waiting, in case the page is busy when one ends.
  void Promise.all([...team, ...team].map(work))
    .then(show, () => notify(WORDS.workerFailed))
    .then(stopPlaytest);
  return () => {
    clearInterval(timer);
    const busy = workers.filter((worker) => worker.isBusy);
    workers = workers.filter((worker) => !worker.isBusy);
    for (const worker of busy) worker.dismiss();
  };
}

/** A playtest waits while a game or a replay is showing, which it would take frames from. */
export function keepPlaytesting(): void {
  effect(() => {
    const test = running.value && isShowing.value && playtest.peek();
    return test ? untracked(() => playOn(test)) : undefined;
  });
}

export function stopPlaytest(): void {
  running.value = undefined;
}

export function closePlaytest(): void {
  batch(() => {
    stopPlaytest();
    shownBot.value = chosenGame.value = hoveredGame.value = undefined;
  });
}

/** The bot plays at the difficulty chosen in the settings. Games that it has already played are kept. */
export function startPlaytest(maze: Maze, bot: Bot): void {
  const before = playtests.value[bot];
  const test =
    before && isFresh(before) ? before : { maze, doc: doc.value, options: optionsFor(bot), games: [] };
  batch(() => {
    playtests.value = { ...playtests.value, [bot]: test };
    shownBot.value = bot;
    chosenGame.value = hoveredGame.value = undefined;
    running.value = test.games.length < SEEDS.length ? {} : undefined;
  });
}

export function recordReplay({ maze, options }: Playtest, { seed }: Game): Promise<Blob> {
  const worker = new BotWorker();
  return worker.record(maze, { ...options, seed }).finally(() => worker.dismiss());
}
