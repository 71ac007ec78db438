// The packs that this browser keeps, and the ways to add, edit and remove one.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../platform/language.ts';
import { nameOf, type Pack } from '../../platform/pack/pack.ts';
import { openChooser } from '../menus/maze-chooser.tsx';
import { BackButton, Panel } from '../menus/panel.tsx';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { removePack } from './kept.ts';
import { tallyOf } from './tally.ts';
import { PACK_WORDS } from './words.ts';
import './packs.css';

function Row({ pack }: { readonly pack: Pack }): JSX.Element {
  const { packs, save, send } = useShell();
  const [isAsking, setAsking] = useState(false);
  const name = say(nameOf(pack));
  function remove(): void {
    document.querySelector<HTMLElement>('.library footer button')?.focus();
    void removePack(packs, pack.id);
  }
  return (
    <div class="cards">
      <button onClick={() => send({ type: 'visit', place: { kind: 'pack', pack: pack.id } })}>
        <b>{name}</b>
        {pack.words.author && <em>{say(WORDS.by, { author: pack.words.author })}</em>}
        <span>{tallyOf(pack, save)}</span>
      </button>
      <button
        class="edit"
        aria-label={say(PACK_WORDS.editNamed, { name })}
        onClick={() => send({ type: 'edit', pack: { ...pack } })}
      >
        {say(WORDS.edit)}
      </button>
      <button
        class="remove"
        data-asking={isAsking}
        aria-label={isAsking ? undefined : say(PACK_WORDS.removeNamed, { name })}
        onClick={isAsking ? remove : () => setAsking(true)}
        onBlur={() => setAsking(false)}
      >
        {say(isAsking ? PACK_WORDS.reallyRemove : PACK_WORDS.remove)}
      </button>
    </div>
  );
}

export function LibraryPage(): JSX.Element {
  const kept = useShell().packs.kept.value;
  return (
    <Panel
      kind="library"
      heading={say(WORDS.packs)}
      subheading={say(PACK_WORDS.intro)}
      actions={
        <>
          <button onClick={() => openChooser('maze-files')}>{say(PACK_WORDS.openZip)}</button>
          <button onClick={() => openChooser('pack-folder')}>{say(PACK_WORDS.openFolder)}</button>
          <BackButton />
        </>
      }
    >
      {kept.length > 0 && kept.map((pack) => <Row key={pack.id} pack={pack} />)}
    </Panel>
  );
}
