// Has a bot play each game that it is sent, away from the page.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { type GameOptions, playGame, recordGame } from './game.ts';

export interface Request {
  readonly maze: Maze;
  readonly options: GameOptions;
  /** The answer is the file of a replay, and not a `Game`. */
  readonly records?: true;
}

addEventListener('message', ({ data: { maze, options, records } }: MessageEvent<Request>) => {
  if (records) recordGame(maze, options).then(postMessage, reportError);
  else postMessage(playGame(maze, options));
});
