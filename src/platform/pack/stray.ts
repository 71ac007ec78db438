// Tells an author's notes, saved among the mazes, from a maze that has errors.
import type { Compilation } from '../../../maze-compiler/compile.ts';
import { holdsMaze } from '../../../maze-compiler/find-drawing.ts';

/** Whether a text holds no drawing, or only the strokes of a table or an underline, with neither end of a maze. */
export function isStray({ diagnostics, text }: Compilation & { text: string }): boolean {
  const says = (code: string): boolean => diagnostics.some((each) => each.code === code);
  return says('no-drawing') || (says('no-hunter') && says('no-treasure') && !holdsMaze(text));
}
