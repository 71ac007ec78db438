// The text editor: CodeMirror, which owns the maze's text and its undo history.
import {
  defaultKeymap,
  history,
  historyKeymap,
  insertNewline,
  isolateHistory,
  redoDepth,
  undoDepth,
} from '@codemirror/commands';
import { type ChangeSpec, EditorState, type Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  rectangularSelection,
  tooltips,
  type ViewUpdate,
} from '@codemirror/view';
import { batch, signal } from '@preact/signals';
import type { Span } from '../../../maze-compiler/diagnostic.ts';
import { LIMITS } from '../../../maze-compiler/maze.ts';
import { clamp } from '../../core/math.ts';
import { say } from '../../platform/language.ts';
import { cursor, doc, firstRow, notify, overwrites, surveyed } from '../state.ts';
import { WORDS } from '../words.ts';
import { colouring } from './colouring.ts';
import { completion } from './completion.ts';
import { withPlainEndings } from './endings.ts';
import { drawnRows, marking, marksAtOnce, offsetOf, surveyIn } from './marking.ts';
import { overwriteMode } from './overwrite.ts';

export const canUndo = signal(false);
export const canRedo = signal(false);

function publish({ state, transactions }: ViewUpdate): void {
  const survey = surveyIn(transactions.at(-1));
  batch(() => {
    if (survey) surveyed.value = { doc: state.doc, survey };
    doc.value = state.doc;
    cursor.value = state.selection.main.head;
    firstRow.value = state.field(drawnRows)[0];
    canUndo.value = undoDepth(state) > 0;
    canRedo.value = redoDepth(state) > 0;
  });
}

const EXTENSIONS: Extension = [
  history(),
  lineNumbers(),
  // A cursor that blinks has its style worked out again in every frame.
  drawSelection({ cursorBlinkRate: 0 }),
  rectangularSelection(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  tooltips({ tooltipSpace: ({ dom }) => dom.getBoundingClientRect() }),
  marking,
  overwriteMode,
  colouring,
  completion,
  // Ctrl+Enter is left to the workshop, which plays the maze.
  keymap.of([
    { key: 'Enter', run: insertNewline },
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...historyKeymap,
  ]),
  EditorState.allowMultipleSelections.of(true),
  EditorState.transactionFilter.of((transaction) => {
    if (transaction.newDoc.length <= LIMITS.bytes) return transaction;
    notify(WORDS.textTooLarge);
    return [];
  }),
  EditorView.clipboardInputFilter.of(withPlainEndings),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of(() => ({ 'aria-label': say(WORDS.mazeText), tabindex: '0' })),
  EditorView.updateListener.of(publish),
];

export const editor = new EditorView({ extensions: EXTENSIONS });

// The cursor's shape follows the mode.
overwrites.subscribe(() => editor.dispatch({}));

/** Starts afresh on another text, with an empty undo history. */
export function loadText(text: string, at = 0): void {
  const state = EditorState.create({ doc: withPlainEndings(text), extensions: EXTENSIONS });
  const anchor = clamp(Math.round(at), 0, state.doc.length);
  editor.setState(state.update({ selection: { anchor } }).state);
  editor.dispatch({
    effects: [...marksAtOnce(state.doc), EditorView.scrollIntoView(anchor, { y: 'center' })],
  });
}

/** Makes a change that is undone in one step of its own or, if it is typed, with those that it follows. */
export function applyChange(spec: ChangeSpec, isTyped = false): void {
  const changes = editor.state.changes(spec);
  editor.dispatch({
    changes,
    // A cursor at the top of the drawing stays there when the header grows.
    selection: editor.state.selection.map(changes, 1),
    ...(isTyped ? { userEvent: 'input.type' } : { annotations: isolateHistory.of('full') }),
  });
}

export function replaceText(text: string, at = cursor.peek()): void {
  const anchor = clamp(at, 0, text.length);
  const changes = { from: 0, to: editor.state.doc.length, insert: text };
  editor.dispatch({ changes, selection: { anchor }, annotations: isolateHistory.of('full') });
}

export function moveCursor(to: Span): void {
  editor.dispatch({ selection: { anchor: offsetOf(editor.state.doc, to) }, scrollIntoView: true });
}
