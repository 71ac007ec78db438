// The frame of the workshop's dialogs. Escape, its button or a click outside closes it.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Phrase, say } from '../../platform/language.ts';
import { IconButton } from '../icons.tsx';
import { dialog } from '../state.ts';

export function closeDialog(): void {
  dialog.value = undefined;
}

export function Dialog({ title, children }: { title: Phrase; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    element.current?.showModal();
    // Contents that are only to be read get the focus, so that keys scroll them.
    element.current?.querySelector<HTMLElement>('.contents:not(:has(button, input))')?.focus();
  }, []);
  return (
    <dialog
      ref={element}
      aria-label={say(title)}
      onClose={closeDialog}
      onMouseDown={({ target }) => target === element.current && closeDialog()}
    >
      <header>
        <h2>{say(title)}</h2>
        <IconButton icon="close" onClick={closeDialog} />
      </header>
      <div class="contents" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
