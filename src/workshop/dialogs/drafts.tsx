// The list of drafts, from which one is opened or deleted.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { language, say } from '../../platform/language.ts';
import type { Draft } from '../../platform/save/schema.ts';
import { downloadSave } from '../../platform/save/transfer.ts';
import { useDrafts } from '../drafts/context.ts';
import { labelsOf } from '../drafts/drafts.ts';
import { IconButton } from '../icons.tsx';
import { WORDS } from './words.ts';
import { closeDialog, Dialog } from './dialog.tsx';

function DraftRow({ id, draft, label }: { id: string; draft: Draft; label?: string }): JSX.Element {
  const drafts = useDrafts();
  const isDoomed = useSignal(false);
  const when = new Date(draft.savedAt).toLocaleString(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  function open(): void {
    drafts.open(id);
    closeDialog();
  }
  return (
    <li>
      <button class="draft" aria-current={id === drafts.id.value} onClick={open}>
        <span>{label}</span>
        <small>{when}</small>
      </button>
      {isDoomed.value && (
        <button class="danger" onClick={() => drafts.delete(id)}>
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
  const drafts = useDrafts();
  const list = drafts.list();
  const labels = labelsOf(list);
  function exportAll(): void {
    drafts.reconcile();
    void downloadSave(drafts.save);
  }
  return (
    <Dialog title={WORDS.drafts}>
      {drafts.save.mayBeEvicted.value && (
        <div class="caution eviction">
          <p>{say(WORDS.mayBeErased)}</p>
          <button onClick={exportAll}>{say(WORDS.exportAll)}</button>
        </div>
      )}
      <ul class="draft-list">
        {list.map(([id, draft]) => (
          <DraftRow key={id} id={id} draft={draft} label={labels.get(id)} />
        ))}
      </ul>
      <p class="aside">{say(WORDS.draftsHelp)}</p>
    </Dialog>
  );
}
