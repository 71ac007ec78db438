// The bar along the top: the draft's name, and what can be done with it.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LONGEST_NAME } from '../../maze-compiler/text/settings.ts';
import { say } from '../platform/language.ts';
import { useDrafts } from './drafts/context.ts';
import { downloadAll } from './drafts/downloads.ts';
import { chooseFiles } from './drafts/picker.tsx';
import { IconButton } from './icons.tsx';
import { useLauncher } from './launcher.ts';
import { rename } from './maze/header.ts';
import { runPlaytest } from './playtest/results.tsx';
import { dialog, type DialogName, doc, firstRow } from './state.ts';
import { applyChange } from './text/editor.ts';
import { WORDS } from './words.ts';

/** The header's `name =` line, under another guise. */
function NameField(): JSX.Element {
  const { name } = useDrafts();
  // A header drops the space at the end of a name, which must stay in the field until the next word comes.
  const latest = useSignal<{ typed: string; read: string } | undefined>(undefined);
  function write(typed: string): void {
    applyChange(rename(doc.value, firstRow.value, typed), true);
    latest.value = { typed, read: name.value };
  }
  return (
    <input
      type="text"
      aria-label={say(WORDS.draftName)}
      placeholder={say(WORDS.untitled)}
      maxLength={LONGEST_NAME}
      value={latest.value?.read === name.value ? latest.value.typed : name.value}
      onInput={(event) => write(event.currentTarget.value)}
      onBlur={() => (latest.value = undefined)}
    />
  );
}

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

export function Toolbar({ onLeave }: { onLeave: () => void }): JSX.Element {
  const drafts = useDrafts();
  const launcher = useLauncher();
  return (
    <header class="toolbar">
      <div>
        <IconButton icon="leave" onClick={onLeave} />
        <h1>{say(WORDS.workshop)}</h1>
        <NameField />
        <DialogButton opens="help" />
        {drafts.isUnsaved.value && (
          <button class="danger" aria-live="assertive" onClick={() => downloadAll(drafts)}>
            {say(WORDS.unsaved)}
          </button>
        )}
      </div>
      <div>
        <DialogButton opens="drafts" />
        <DialogButton opens="create" />
        <IconButton icon="open" labelled onClick={() => chooseFiles()} />
        <DialogButton opens="share" />
        <DialogButton opens="pack" />
        <IconButton icon="playtest" labelled onClick={() => runPlaytest()} />
        <IconButton
          icon="play"
          labelled
          class="primary"
          aria-keyshortcuts="F2"
          onClick={() => launcher.play()}
        >
          <kbd aria-hidden="true">F2</kbd>
        </IconButton>
      </div>
    </header>
  );
}
