// The bar along the top: the draft's name, and what can be done with it.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { say } from '../platform/language.ts';
import { MAZE_FILE_TYPES } from '../platform/maze-files.ts';
import { downloadText } from './dialogs/share.tsx';
import { isUnsaved, label } from './drafts/drafts.ts';
import { openFiles } from './drafts/opening.ts';
import { IconButton } from './icons.tsx';
import { test } from './playtest/results.tsx';
import { dialog, type DialogName } from './state.ts';
import { WORDS } from './words.ts';

const LONGEST_NAME = 80;
const name = computed(() => label.value.name);

function DialogButton({ opens }: { opens: DialogName }): JSX.Element {
  return (
    <IconButton
      icon={opens}
      labelled={opens !== 'help'}
      aria-haspopup="dialog"
      onClick={() => (dialog.value = opens)}
    />
  );
}

export function Toolbar({ onPlay, onLeave }: { onPlay: () => void; onLeave: () => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function openChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void openFiles([...(input.files ?? [])]);
    // The same file can then be chosen again.
    input.value = '';
  }
  return (
    <header class="toolbar">
      <div>
        <IconButton icon="leave" onClick={onLeave} />
        <h1>{say(WORDS.workshop)}</h1>
        <input
          type="text"
          aria-label={say(WORDS.draftName)}
          maxLength={LONGEST_NAME}
          value={name.value}
          onInput={(event) => (label.value = { ...label.value, name: event.currentTarget.value })}
        />
        {isUnsaved.value && (
          <button class="danger" aria-live="assertive" onClick={downloadText}>
            {say(WORDS.unsaved)}
          </button>
        )}
      </div>
      <div>
        <DialogButton opens="drafts" />
        <DialogButton opens="create" />
        <IconButton icon="open" labelled onClick={() => picker.current?.click()} />
        <input ref={picker} type="file" hidden multiple accept={MAZE_FILE_TYPES} onChange={openChosen} />
        <DialogButton opens="share" />
        <IconButton icon="playtest" labelled onClick={() => test('careful')} />
        <DialogButton opens="help" />
        <IconButton icon="play" labelled class="primary" aria-keyshortcuts="F2" onClick={onPlay}>
          <kbd aria-hidden="true">F2</kbd>
        </IconButton>
      </div>
    </header>
  );
}
