// The lines that hold the drawing's rows. They follow each edit at once, while the survey of a large
// maze is still on its way.
import { StateEffect, StateField } from '@codemirror/state';
import { mapLines } from '../maze/edit.ts';

/** Says that a new survey has arrived, with these rows. */
export const resurveyed = StateEffect.define<readonly number[]>();

export const drawnRows = StateField.define<readonly number[]>({
  create: () => [],
  update(rows, { effects, changes, startState: { doc }, newDoc }) {
    for (const effect of effects)
      if (effect.is(resurveyed)) return effect.value.filter((line) => line <= newDoc.lines);
    return newDoc.lines === doc.lines ? rows : mapLines(rows, doc, changes, newDoc);
  },
});
