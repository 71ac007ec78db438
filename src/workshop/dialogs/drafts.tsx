// The list of drafts, from which one is opened or deleted.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { language, say } from '../../platform/language.ts';
import { deleteDraft, type Draft, draftId, listDrafts, openDraft } from '../drafts/drafts.ts';
import { IconButton } from '../icons.tsx';
import { WORDS } from './words.ts';
import { closeDialog, Dialog } from './dialog.tsx';

function Row({ id, draft }: { id: string; draft: Draft }): JSX.Element {
  const isDoomed = useSignal(false);
  const when = new Date(draft.savedAt).toLocaleString(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  function open(): void {
    openDraft(id);
    closeDialog();
  }
  return (
    <li>
      <button class="draft" aria-current={id === draftId.value} onClick={open}>
        <span>{draft.name || say(WORDS.untitled)}</span>
        <small>{when}</small>
      </button>
      {isDoomed.value && (
        <button class="danger" onClick={() => deleteDraft(id)}>
          {say(WORDS.removeForGood)}
        </button>
      )}
      <IconButton
        icon={isDoomed.value ? 'close' : 'remove'}
        aria-expanded={isDoomed.value}
        onClick={() => (isDoomed.value = !isDoomed.value)}
      />
    </li>
  );
}

export function DraftsDialog(): JSX.Element {
  return (
    <Dialog title={WORDS.drafts}>
      <ul class="draft-list">
        {listDrafts().map(([id, draft]) => (
          <Row key={id} id={id} draft={draft} />
        ))}
      </ul>
      <p class="aside">{say(WORDS.draftsHelp)}</p>
    </Dialog>
  );
}
