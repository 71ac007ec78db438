// Exports the save to a file, and chooses one to import.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import { downloadSave } from '../../platform/save/transfer.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { SETTING_WORDS } from './words.ts';

export function SaveTransfer(): JSX.Element {
  const { send, save } = useShell();
  const chooser = useRef<HTMLInputElement>(null);
  function take({ currentTarget: { files } }: { currentTarget: HTMLInputElement }): void {
    if (files?.length) send({ type: 'visit', place: { kind: 'import', file: files[0] } });
  }
  return (
    <>
      <p>{say(SETTING_WORDS.saveNote)}</p>
      {save.mayBeEvicted.value && <strong>{say(WORDS.mayBeEvicted)}</strong>}
      <div class="row">
        <button onClick={() => downloadSave(save)}>{say(SETTING_WORDS.export)}</button>
        <button onClick={() => chooser.current?.click()}>{say(SETTING_WORDS.import)}</button>
      </div>
      <input id="save-file" type="file" accept=".json" hidden ref={chooser} onChange={take} />
    </>
  );
}
