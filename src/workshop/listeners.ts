// The keys, pastes and drops that the workshop takes from the whole window while it is showing.
import { redo, undo } from '@codemirror/commands';
import { downloadText, imagesToCarry } from './drafts/downloads.ts';
import type { Drafts } from './drafts/drafts.ts';
import { type Destinations, openDropped, openPasted } from './drafts/opening.ts';
import type { Launcher } from './launcher.ts';
import { fillSelection, selection } from './plan/selection.ts';
import { dialog, inspected, notify } from './state.ts';
import { editor } from './text/editor.ts';
import { WORDS } from './words.ts';

const isInField = ({ target }: Event): boolean => target instanceof HTMLInputElement;

function keepText(drafts: Drafts): void {
  downloadText(drafts);
  if (imagesToCarry(drafts).length > 0) notify(WORDS.textAlone);
}

function commandFor(event: KeyboardEvent, drafts: Drafts, launcher: Launcher): (() => unknown) | undefined {
  const key = event.key.toLowerCase();
  const play = (): void => (event.shiftKey ? launcher.playFrom() : launcher.play());
  if (key === 'f2') return play;
  if (key === 'escape' && !dialog.value && (selection.value ?? inspected.value))
    return () => (selection.value = inspected.value = undefined);
  if ((key === 'delete' || key === 'backspace') && selection.value && !isInField(event) && !dialog.value)
    return () => fillSelection('floor');
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  if (key === 'enter') return play;
  if (key === 's') return () => keepText(drafts);
  if (editor.hasFocus || isInField(event) || dialog.value) return undefined;
  if (key === 'z') return () => (event.shiftKey ? redo : undo)(editor);
  return key === 'y' ? () => redo(editor) : undefined;
}

/** Returns the function that stops listening. */
export function listen(destinations: Destinations, launcher: Launcher): () => void {
  const listening = new AbortController();
  // Capturing, so as to come before the editor, which would put a dropped file in the text.
  const options = { capture: true, signal: listening.signal };
  function take(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
  function onKey(event: KeyboardEvent): void {
    const command = commandFor(event, destinations.drafts, launcher);
    if (!command) return;
    take(event);
    if (!event.repeat) command();
  }
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    take(event);
    if (event.type !== 'drop') return;
    dialog.value = undefined;
    void openDropped(destinations, event.dataTransfer);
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
