// The guard in front of everything that needs a maze without errors, and the compiler's offers to mend them.
import { compileMaze } from '../../maze-compiler/compile.ts';
import type { Offer } from '../../maze-compiler/diagnostic.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import { takeOffer } from '../../maze-compiler/offers.ts';
import { cursor, dialog, doc, notify, surveyed, unfoldsText } from './state.ts';
import { editor, moveCursor, replaceText } from './text/editor.ts';
import { WORDS } from './words.ts';

export function accept(offer: Offer): void {
  const text = takeOffer(doc.value.toString(), offer);
  // Only the header changes, so the cursor keeps its cell by keeping its distance from the end.
  replaceText(text, cursor.value + text.length - doc.value.length);
}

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
  unfoldsText.value = true;
  moveCursor(error);
  editor.focus();
}
