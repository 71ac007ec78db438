// A worker in which bots play, as the page sees it. It answers in the order in which it is asked.
import type { Maze } from '../../../maze-compiler/maze.ts';
import type { Game, GameOptions } from './game.ts';
import type { Request } from './playtest.worker.ts';

export class BotWorker {
  private readonly worker = new Worker(new URL('playtest.worker.ts', import.meta.url), { type: 'module' });
  private readonly waiting: { resolve(answer: never): void; reject(error: Error): void }[] = [];
  /** The maze that the worker holds. */
  private maze: Maze | undefined;

  constructor() {
    this.worker.addEventListener('message', ({ data }) => this.waiting.shift()?.resolve(data as never));
    this.worker.addEventListener('error', ({ message }) => this.waiting.shift()?.reject(new Error(message)));
  }

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  play(maze: Maze, options: GameOptions): Promise<Game> {
    return this.ask(maze, { options });
  }

  record(maze: Maze, options: GameOptions): Promise<Blob> {
    return this.ask(maze, { options, records: true });
  }

  /** What it was asked is never answered. */
  dismiss(): void {
    this.worker.terminate();
    this.waiting.length = 0;
  }

  private ask<Answer>(maze: Maze, request: Request): Promise<Answer> {
    this.worker.postMessage(maze === this.maze ? request : { ...request, maze });
    this.maze = maze;
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }
}
