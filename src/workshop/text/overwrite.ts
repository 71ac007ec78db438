// Overwrite mode. In the drawing, typing, erasing and pasting replace characters instead of shifting
// the rest of the row, so walls stay in line. The header is edited like any other text.
import {
  ChangeSet,
  type ChangeSpec,
  EditorSelection,
  type EditorState,
  type Extension,
  Prec,
  type SelectionRange,
  type Text,
} from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { Edit, keepReading, staysWithinWalls } from '../maze/edit.ts';
import { declare } from '../maze/header.ts';
import { overwrites, survey } from '../state.ts';
import { drawnRows } from './marking.ts';

/** Whether every cursor or selection lies within one row of the drawing. */
function isOverwriting(state: EditorState): boolean {
  const rows = state.field(drawnRows);
  const isPlain = !survey.peek().isPaintable;
  return (
    overwrites.peek() &&
    state.selection.ranges.every(({ from, to }) => {
      const { number, to: end } = state.doc.lineAt(from);
      // A lattice has more lines than rows.
      return (
        to <= end && (isPlain ? number >= rows[0] && number <= rows[rows.length - 1] : rows.includes(number))
      );
    })
  );
}

/** Replaces the characters from `from` on with as many, or up to the end of their line. */
function overwrite(state: EditorState, from: number, insert: string): ChangeSpec {
  return { from, to: Math.min(from + insert.length, state.doc.lineAt(from).to), insert };
}

/** What else must change so that, as with a stroke, overwriting some cells leaves the others as they were. */
function remedyFor(state: EditorState, changes: ChangeSet): ChangeSpec {
  const { isPaintable, hasHunter } = survey.peek();
  const rows = state.field(drawnRows);
  let [replaces, comments] = [false, false];
  changes.iterChanges((from, to, _start, _end, inserted) => {
    replaces ||= to > from;
    comments ||= inserted.toString().includes('#');
  });
  // One who writes on past the end of a row, or a comment, may be making the text into something else.
  if (!isPaintable || !replaces || comments) return [];
  const typed = new Edit(state.doc, rows).with(changes, rows);
  if (hasHunter && staysWithinWalls(state.doc, typed)) return [];
  // So is one who mends a lattice, whose `S` only then counts.
  const gainsHunter = (doc: Text): boolean =>
    !hasHunter && compileMaze(doc.toString()).plan?.hunter !== undefined;
  return keepReading(new Edit(typed.doc, rows), gainsHunter).changes;
}

function commit(view: EditorView, changes: ChangeSet, selection: EditorSelection, userEvent?: string): true {
  const remedy = ChangeSet.of(remedyFor(view.state, changes), changes.newLength);
  view.dispatch({
    changes: changes.compose(remedy),
    selection: selection.map(remedy, 1),
    userEvent,
    scrollIntoView: true,
  });
  return true;
}

function edit(
  view: EditorView,
  userEvent: string | undefined,
  change: (range: SelectionRange) => { from: number; insert: string; cursor: number },
): true {
  const { state } = view;
  const { changes, selection } = state.changeByRange((range) => {
    const { from, insert, cursor } = change(range);
    return { changes: overwrite(state, from, insert), range: EditorSelection.cursor(cursor) };
  });
  return commit(view, changes, selection, userEvent);
}

/** At the very start of the drawing, what is not wall starts a line of the header. */
function startHeader(view: EditorView, text: string, userEvent: string): boolean {
  const { doc, selection } = view.state;
  const [first] = view.state.field(drawnRows);
  const { number, from, text: row } = doc.lineAt(selection.main.head);
  const isAtStart = selection.ranges.length === 1 && selection.main.empty && selection.main.head === from;
  const isWall = `+-|*= \t${row[0]}`.includes(text[0]);
  if (number !== first || !isAtStart || isWall) return false;
  const { end, ...changes } = declare(doc, first, text.replace(/\n$/, ''));
  view.dispatch({ changes, selection: { anchor: end }, userEvent, scrollIntoView: true });
  return true;
}

/** A character typed over a selection fills it. */
function type(view: EditorView, text: string): boolean {
  if (view.composing || text === '' || text.includes('\n')) return false;
  if (startHeader(view, text, 'input.type')) return true;
  if (!isOverwriting(view.state)) return false;
  // As `input.type`, it would set off a search for completions, which only the header has.
  return edit(view, undefined, ({ from, to }) => {
    const insert = text.length === 1 ? text.repeat(Math.max(1, to - from)) : text;
    return { from, insert, cursor: from + insert.length };
  });
}

/** Blanks a character or a selection. At either end of a row, a cursor deletes as usual, which shortens or joins rows. */
function erase(step: -1 | 0): Command {
  return (view) => {
    const { doc, selection } = view.state;
    const isInside = ({ from, empty }: SelectionRange): boolean =>
      !empty || (from < doc.lineAt(from).to && from + step >= doc.lineAt(from).from);
    if (!isOverwriting(view.state) || !selection.ranges.every(isInside)) return false;
    return edit(view, 'delete', ({ from, to, empty }) => {
      const start = empty ? from + step : from;
      return { from: start, insert: ' '.repeat(Math.max(1, to - from)), cursor: start };
    });
  };
}

/** Lays a pasted block over the rows from the cursor down. Whole lines are inserted as usual. */
function stamp(view: EditorView, text: string): boolean {
  const { state } = view;
  const { doc, selection } = state;
  const start = doc.lineAt(selection.main.from);
  const column = selection.main.from - start.from;
  const block = text.split('\n');
  const rows = state.field(drawnRows);
  const isRow = new Set(rows);
  const lines: number[] = [];
  // Comments between the rows are stepped over.
  for (let line = start.number; line <= doc.lines && lines.length < block.length; line++)
    if (isRow.has(line) || line > rows[rows.length - 1] || !survey.peek().isPaintable) lines.push(line);
  const fits = lines.length === block.length;
  const isWholeLines = column === 0 && block.length > 1;
  if (!isOverwriting(state) || !selection.main.empty || isWholeLines || !fits || !block.at(-1)) return false;
  const changes = state.changes(
    block.map((row, down) => {
      const line = doc.line(lines[down]);
      const gap = Math.max(0, column - line.length);
      return overwrite(state, line.from + column - gap, ' '.repeat(gap) + row);
    }),
  );
  return commit(view, changes, selection, 'input.paste');
}

/** Pastes at the cursor what needs more than inserting. Returns false for anything else. */
export function pasteInDrawing(view: EditorView, pasted: string): boolean {
  const text = view.state.toText(pasted).toString();
  return text !== '' && (startHeader(view, text, 'input.paste') || stamp(view, text));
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
