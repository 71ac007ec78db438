// The keys, pastes and drops that the workshop takes from the whole window while it is showing.
import { redo, undo } from '@codemirror/commands';
import { downloadText, imagesToCarry } from './drafts/downloads.ts';
import type { Drafts } from './drafts/drafts.ts';
import { type Destinations, openFiles, openPasted } from './drafts/opening.ts';
import { dialog, notify } from './state.ts';
import { editor } from './text/editor.ts';
import { WORDS } from './words.ts';

const isInField = ({ target }: Event): boolean => target instanceof HTMLInputElement;

function keepText(drafts: Drafts): void {
  downloadText(drafts);
  if (imagesToCarry(drafts).length > 0) notify(WORDS.textAlone);
}

function commandFor(event: KeyboardEvent, drafts: Drafts, play: () => void): (() => unknown) | undefined {
  const key = event.key.toLowerCase();
  if (key === 'f2') return play;
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  if (key === 'enter') return play;
  if (key === 's') return () => keepText(drafts);
  if (editor.hasFocus || isInField(event) || dialog.value) return undefined;
  if (key === 'z') return () => (event.shiftKey ? redo : undo)(editor);
  return key === 'y' ? () => redo(editor) : undefined;
}

/** Returns the function that stops listening. */
export function listen(destinations: Destinations, play: () => void): () => void {
  const listening = new AbortController();
  // Capturing, so as to come before the editor, which would put a dropped file in the text.
  const options = { capture: true, signal: listening.signal };
  function take(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
  function onKey(event: KeyboardEvent): void {
    const command = commandFor(event, destinations.drafts, play);
    if (!command) return;
    take(event);
    if (!event.repeat) command();
  }
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    take(event);
    if (event.type !== 'drop') return;
    dialog.value = undefined;
    void openFiles(destinations, event.dataTransfer.files);
  }
  function onPaste(event: ClipboardEvent): void {
    if (isInField(event) || dialog.value || !event.clipboardData) return;
    if (openPasted(destinations, event.clipboardData)) take(event);
  }
  addEventListener('keydown', onKey, options);
  addEventListener('dragover', onDrag, options);
  addEventListener('drop', onDrag, options);
  addEventListener('paste', onPaste, options);
  return () => listening.abort();
}
