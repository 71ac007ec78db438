// Exports the save to a file, and imports one.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { download } from '../../platform/download.ts';
import { say } from '../../platform/language.ts';
import { exportSave, importSave } from '../../platform/save/transfer.ts';
import { attempt } from '../flow/failure.ts';
import { WORDS } from './words.ts';

export function SaveTransfer(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const status = useSignal('');

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would go unnoticed.
    input.value = '';
    if (!file) return;
    const refusal = await importSave(file);
    status.value = refusal
      ? `${say(refusal.reason, { place: refusal.place })} ${say(WORDS.unchanged)}`
      : say(WORDS.imported);
  }

  return (
    <>
      <p>{say(WORDS.saveNote)}</p>
      <div class="row">
        <button onClick={() => download('dedale-save.json', exportSave())}>{say(WORDS.export)}</button>
        <button onClick={() => chooser.current?.click()}>{say(WORDS.import)}</button>
      </div>
      <input
        id="save-file"
        type="file"
        accept=".json"
        hidden
        ref={chooser}
        onChange={(event) => attempt(take(event.currentTarget))}
      />
      <strong role="status">{status}</strong>
    </>
  );
}
