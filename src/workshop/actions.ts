// The guard in front of everything that needs a maze without errors: playing, testing, sharing, JSON.
import { compileMaze } from '../../maze-compiler/compile.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import { dialog, doc, notify } from './state.ts';
import { editor, moveCursor } from './text/editor.ts';
import { WORDS } from './words.ts';

/** Hands the compiled maze to `use`, or else takes the author to its first error. */
export function withMaze(use: (maze: Maze) => void): void {
  const { maze, diagnostics } = compileMaze(doc.value.toString());
  if (maze) return use(maze);
  const [error] = diagnostics.filter(({ severity }) => severity === 'error');
  dialog.value = undefined;
  notify(WORDS.mendFirst, { line: error.line });
  moveCursor(error);
  editor.focus();
}
