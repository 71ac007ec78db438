// The guard in front of everything that needs a maze without errors: playing, testing, sharing, JSON.
import { compileMaze } from '../../maze-compiler/compile.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import { dialog, doc, notify, surveyed } from './state.ts';
import { editor, moveCursor } from './text/editor.ts';
import { WORDS } from './words.ts';

/** Hands the compiled maze to `use`, or else takes the author to its first error. */
export function withMaze(use: (maze: Maze) => void): void {
  const { maze, diagnostics } = compileMaze(doc.value.toString());
  if (maze) return use(maze);
  const [error] = diagnostics.filter(({ severity }) => severity === 'error');
  dialog.value = undefined;
  const isStillThere = (): boolean =>
    surveyed.value.doc !== doc.value ||
    surveyed.value.survey.diagnostics.some(({ line, code }) => line === error.line && code === error.code);
  notify(WORDS.mendFirst, { line: error.line }, isStillThere);
  moveCursor(error);
  editor.focus();
}
