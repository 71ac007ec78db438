// Imports a save. Where its settings clash with the player's, it shows what would change and asks.
import './settings.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import {
  type Clash,
  findClashes,
  importSave,
  LARGEST_SAVE_MEGABYTES,
  readSaveFile,
  type Refusal,
  type SaveFile,
} from '../../platform/save/transfer.ts';
import { BackButton, Panel } from '../menus/panel.tsx';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { ClashTable } from './clash-table.tsx';
import { REFUSALS, SETTING_WORDS } from './words.ts';

type Progress =
  | { readonly step: 'working' | 'done' }
  | { readonly step: 'refused'; readonly refusal: Refusal }
  | { readonly step: 'asking'; readonly contents: SaveFile; readonly clashes: readonly Clash[] };

function statusOf(progress: Progress): string {
  if (progress.step !== 'refused')
    return say(
      { working: SETTING_WORDS.importing, done: SETTING_WORDS.imported, asking: SETTING_WORDS.clashes }[
        progress.step
      ],
    );
  const { reason, place = '' } = progress.refusal;
  return `${say(REFUSALS[reason], { place, limit: LARGEST_SAVE_MEGABYTES })} ${say(SETTING_WORDS.unchanged)}`;
}

export function ImportPage({ file }: { readonly file: Blob }): JSX.Element {
  const { send, save } = useShell();
  const progress = useSignal<Progress>({ step: 'working' });

  async function merge(contents: SaveFile, winner: 'mine' | 'theirs'): Promise<void> {
    progress.value = { step: 'working' };
    await importSave(contents, save, winner);
    progress.value = { step: 'done' };
  }
  async function read(): Promise<void> {
    const contents = await readSaveFile(file, save);
    if ('reason' in contents) return void (progress.value = { step: 'refused', refusal: contents });
    const clashes = findClashes(contents, save);
    if (clashes.length > 0) progress.value = { step: 'asking', contents, clashes };
    else await merge(contents, 'mine');
  }
  useEffect(() => void read(), [file]);

  const asking = progress.value.step === 'asking' ? progress.value : undefined;
  return (
    <Panel
      key={progress.value.step}
      kind="import"
      heading={say(SETTING_WORDS.importTitle)}
      actions={
        asking ? (
          <>
            <button class="primary" onClick={() => merge(asking.contents, 'mine')}>
              {say(SETTING_WORDS.keepMine)}
            </button>
            <button onClick={() => merge(asking.contents, 'theirs')}>{say(SETTING_WORDS.takeTheirs)}</button>
            <button onClick={() => send({ type: 'cancel' })}>{say(WORDS.cancel)}</button>
          </>
        ) : (
          <BackButton />
        )
      }
    >
      <p role="status">{statusOf(progress.value)}</p>
      {asking && <ClashTable clashes={asking.clashes} />}
    </Panel>
  );
}
