// Has a bot play each game that it is sent, away from the page.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { type GameOptions, playGame, recordGame } from './game.ts';

export interface Request {
  /** Left out while it stays the same. */
  readonly maze?: Maze;
  readonly options: GameOptions;
  /** The answer is the file of a replay, and not a `Game`. */
  readonly records?: true;
}

let maze: Maze;

addEventListener('message', ({ data: { options, records, ...request } }: MessageEvent<Request>) => {
  maze = request.maze ?? maze;
  if (records) recordGame(maze, options).then(postMessage, reportError);
  else postMessage(playGame(maze, options));
});
