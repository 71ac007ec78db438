// Overwrite mode. In the drawing, typing, erasing and pasting replace characters instead of shifting
// the rest of the row, so walls stay in line. The header is edited like any other text.
import {
  type ChangeSpec,
  EditorSelection,
  type EditorState,
  type Extension,
  Prec,
  type SelectionRange,
} from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';
import { drawingSpan } from '../maze/survey.ts';
import { overwrites, survey } from '../state.ts';

/** Whether every cursor or selection lies within one row of the drawing. */
function isOverwriting(state: EditorState): boolean {
  const { first, last } = drawingSpan(survey.peek());
  return (
    overwrites.peek() &&
    state.selection.ranges.every(({ from, to }) => {
      const line = state.doc.lineAt(from);
      return line.number >= first && line.number <= last && to <= line.to;
    })
  );
}

/** Replaces the characters from `from` on with as many, or up to the end of their line. */
function overwrite(state: EditorState, from: number, insert: string): ChangeSpec {
  return { from, to: Math.min(from + insert.length, state.doc.lineAt(from).to), insert };
}

function edit(
  view: EditorView,
  userEvent: string,
  change: (range: SelectionRange) => { from: number; insert: string; cursor: number },
): true {
  const { state } = view;
  const changes = state.changeByRange((range) => {
    const { from, insert, cursor } = change(range);
    return { changes: overwrite(state, from, insert), range: EditorSelection.cursor(cursor) };
  });
  view.dispatch(changes, { userEvent, scrollIntoView: true });
  return true;
}

/** A character typed over a selection fills it. */
function type(view: EditorView, text: string): boolean {
  if (view.composing || text.includes('\n') || !isOverwriting(view.state)) return false;
  return edit(view, 'input.type', ({ from, to }) => {
    const insert = text.length === 1 ? text.repeat(Math.max(1, to - from)) : text;
    return { from, insert, cursor: from + insert.length };
  });
}

/** Blanks a character. At either end of a row it is deleted as usual, which shortens or joins rows. */
function erase(step: -1 | 0): Command {
  return (view) => {
    const { doc, selection } = view.state;
    const isInside = ({ from, to, empty }: SelectionRange): boolean =>
      to < doc.lineAt(from).to && (!empty || from + step >= doc.lineAt(from).from);
    if (!isOverwriting(view.state) || !selection.ranges.every(isInside)) return false;
    return edit(view, 'delete', ({ from, to, empty }) => {
      const start = empty ? from + step : from;
      return { from: start, insert: ' '.repeat(Math.max(1, to - from)), cursor: start };
    });
  };
}

/** Lays a pasted block over the rows from the cursor down. Whole lines are inserted as usual. */
function stamp(view: EditorView, text: string): boolean {
  const { doc, selection } = view.state;
  const start = doc.lineAt(selection.main.from);
  const column = selection.main.from - start.from;
  const block = text.split(/\r\n?|\n/);
  const fits = start.number + block.length - 1 <= doc.lines;
  if (!isOverwriting(view.state) || !selection.main.empty || column === 0 || !fits || !block.at(-1))
    return false;
  const changes = block.map((row, down) => {
    const line = doc.line(start.number + down);
    const gap = Math.max(0, column - line.length);
    return overwrite(view.state, line.from + column - gap, ' '.repeat(gap) + row);
  });
  view.dispatch({ changes, userEvent: 'input.paste' });
  return true;
}

export function toggleOverwrite(): true {
  overwrites.value = !overwrites.value;
  return true;
}

export const overwriteMode: Extension = [
  EditorView.inputHandler.of((view, _from, _to, text) => type(view, text)),
  EditorView.domEventHandlers({
    // Where it can, a key is taken before the browser inserts it and lays the line out for nothing.
    beforeinput: ({ inputType, cancelable, data }, view) =>
      inputType === 'insertText' && cancelable && data !== null && type(view, data),
    paste: (event, view) => stamp(view, event.clipboardData?.getData('text') ?? ''),
  }),
  Prec.high(
    keymap.of([
      { key: 'Backspace', run: erase(-1) },
      { key: 'Delete', run: erase(0) },
      { key: 'Insert', run: toggleOverwrite },
    ]),
  ),
  EditorView.editorAttributes.of((view) => (isOverwriting(view.state) ? { class: 'overwriting' } : null)),
];
