// The keys, pastes and drops that the workshop takes from the whole window while it is showing.
import { redo, undo } from '@codemirror/commands';
import { downloadText } from './dialogs/share.tsx';
import { openFiles, openPasted } from './drafts/opening.ts';
import { editor } from './text/editor.ts';

const isInField = ({ target }: Event): boolean => target instanceof HTMLInputElement;

function commandFor(event: KeyboardEvent, play: () => void): (() => unknown) | undefined {
  const key = event.key.toLowerCase();
  if (key === 'f2') return play;
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  if (key === 'enter') return play;
  if (key === 's') return downloadText;
  if (editor.hasFocus || isInField(event)) return undefined;
  if (key === 'z') return () => (event.shiftKey ? redo : undo)(editor);
  return key === 'y' ? () => redo(editor) : undefined;
}

/** Returns the function that stops listening. */
export function listen(play: () => void): () => void {
  const listening = new AbortController();
  // Capturing, so as to come before the editor, which would put a dropped file in the text.
  const options = { capture: true, signal: listening.signal };
  function take(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
  function onKey(event: KeyboardEvent): void {
    const command = commandFor(event, play);
    if (!command) return;
    take(event);
    if (!event.repeat) command();
  }
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    take(event);
    if (event.type === 'drop') void openFiles(event.dataTransfer.files);
  }
  function onPaste(event: ClipboardEvent): void {
    if (!isInField(event) && event.clipboardData && openPasted(event.clipboardData)) take(event);
  }
  addEventListener('keydown', onKey, options);
  addEventListener('dragover', onDrag, options);
  addEventListener('drop', onDrag, options);
  addEventListener('paste', onPaste, options);
  return () => listening.abort();
}
