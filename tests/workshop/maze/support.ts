// Paints on lines of text, and reads back what the plan shows.
import { Text } from '@codemirror/state';
import { paint } from '../../../src/workshop/maze/paint.ts';
import { CONTENTS } from '../../../src/workshop/maze/pieces.ts';
import { type Survey, surveyText } from '../../../src/workshop/maze/survey.ts';

export const at = (x: number, y: number) => ({ x, y });

export const surveyOf = (lines: readonly string[]) => surveyText(lines.join('\n'));

export function painted(lines: readonly string[], piece: string, ...cells: { x: number; y: number }[]) {
  const doc = Text.of(lines);
  return paint(doc, surveyOf(lines), { piece, cells })?.changes.apply(doc).toJSON();
}

/** The piece that the author has put on each cell, by `x,y` from `origin`. Bare ground is left out. */
export function drawnOn({ cells, width }: Survey, origin = at(0, 0)) {
  const drawn = new Map<string, string>();
  cells.forEach((code, cell) => {
    if (['outside', 'mended', 'sealed', 'floor'].includes(CONTENTS[code])) return;
    drawn.set(`${(cell % width) - origin.x},${Math.floor(cell / width) - origin.y}`, CONTENTS[code]);
  });
  return drawn;
}
