// Has the bot play a maze over and over, away from the page, and reports each run as it ends.
import { playRun } from '../../labyrinth/rules/simulate.ts';
import type { Request } from './playtest.ts';

addEventListener('message', ({ data: { maze, runs, ...options } }: MessageEvent<Request>) => {
  for (let seed = 1; seed <= runs; seed++) postMessage(playRun(maze, { ...options, seed }));
});
