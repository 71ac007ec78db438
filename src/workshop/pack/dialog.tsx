// Orders drafts into a pack, which is then played or downloaded.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { LONGEST_NAME } from '../../../maze-compiler/text/settings.ts';
import { download } from '../../platform/download.ts';
import { say } from '../../platform/language.ts';
import type { Draft, DraftPack } from '../../platform/save/schema.ts';
import { closeDialog, Dialog } from '../dialogs/dialog.tsx';
import { useDrafts } from '../drafts/context.ts';
import { fileNameOf } from '../drafts/downloads.ts';
import { labelsOf } from '../drafts/drafts.ts';
import { newId, toldApart } from '../drafts/ids.ts';
import { IconButton } from '../icons.tsx';
import { useLauncher } from '../launcher.ts';
import { notify } from '../state.ts';
import { entriesOf, nameOfPack, shownPack, zipOf } from './packs.ts';
import { WORDS } from './words.ts';

interface PackProps {
  readonly pack: DraftPack;
  readonly change: (changes: Partial<DraftPack>) => void;
}

/** A press opens it, to be mended. */
function DraftButton({ id, draft, label }: { id: string; draft: Draft; label?: string }): JSX.Element {
  const drafts = useDrafts();
  const isSound = useMemo(() => compileMaze(draft.text).maze !== undefined, [draft.text]);
  function open(): void {
    drafts.open(id);
    closeDialog();
  }
  return (
    <button class="draft" onClick={open}>
      <span>{label}</span>
      {!isSound && <small class="broken">{say(WORDS.hasErrors)}</small>}
    </button>
  );
}

function Mazes({ pack, change }: PackProps): JSX.Element {
  const drafts = useDrafts();
  const entries = entriesOf(drafts.save, pack);
  const mazes = entries.map(([entry]) => entry);
  const list = drafts.list();
  const labels = labelsOf(list);
  const others = list.filter(([id]) => !mazes.some(({ draft }) => draft === id));
  const swap = (at: number): void => change({ mazes: mazes.toSpliced(at, 2, mazes[at + 1], mazes[at]) });
  return (
    <>
      <h3>{say(WORDS.order)}</h3>
      {entries.length === 0 && <p class="aside">{say(others.length > 0 ? WORDS.noMazes : WORDS.noDrafts)}</p>}
      <ol class="draft-list">
        {entries.map(([{ draft: id }, draft], at) => (
          <li key={id}>
            <b>{at + 1}</b>
            <DraftButton id={id} draft={draft} label={labels.get(id)} />
            <IconButton icon="earlier" disabled={at === 0} onClick={() => swap(at - 1)} />
            <IconButton icon="later" disabled={at === mazes.length - 1} onClick={() => swap(at)} />
            <IconButton
              icon="close"
              label={say(WORDS.takeOut)}
              onClick={() => change({ mazes: mazes.toSpliced(at, 1) })}
            />
          </li>
        ))}
      </ol>
      {others.length > 0 && <h3>{say(WORDS.others)}</h3>}
      <div class="addable">
        {others.map(([id]) => (
          <IconButton
            key={id}
            icon="create"
            label={say(WORDS.add, { name: labels.get(id) ?? '' })}
            onClick={() => change({ mazes: [...mazes, { draft: id, words: {} }] })}
          >
            <span>{labels.get(id)}</span>
          </IconButton>
        ))}
      </div>
    </>
  );
}

function Credits({ pack: { words }, change }: PackProps): JSX.Element {
  return (
    <div class="fields credits">
      {(['name', 'author', 'about', 'ending'] as const).map((key) => (
        <label key={key}>
          {say(WORDS[key])}
          <input
            type="text"
            maxLength={key === 'name' || key === 'author' ? LONGEST_NAME : undefined}
            placeholder={key === 'name' ? say(WORDS.untitledPack) : undefined}
            value={words[key] ?? ''}
            onInput={(event) => change({ words: { ...words, [key]: event.currentTarget.value } })}
          />
        </label>
      ))}
    </div>
  );
}

/** It shows once there is a pack to keep while another is made. */
function Chooser({ id, packs }: { id: string; packs: ReadonlyMap<string, DraftPack> }): JSX.Element {
  const { save } = useDrafts();
  const names = toldApart(Array.from(packs, ([each, pack]) => [each, nameOfPack(pack)]));
  const isDoomed = useSignal(false);
  function create(): void {
    shownPack.value = newId();
    save.draftPacks.set(shownPack.value, { words: {}, mazes: [] });
  }
  return (
    <div class="packs">
      {isDoomed.value ? (
        <button class="danger" onClick={() => save.draftPacks.remove(id)}>
          {say(WORDS.removePack)}
        </button>
      ) : (
        <select
          aria-label={say(WORDS.packs)}
          value={id}
          onChange={(event) => (shownPack.value = event.currentTarget.value)}
        >
          {Array.from(names, ([each, name]) => (
            <option key={each} value={each}>
              {name}
            </option>
          ))}
        </select>
      )}
      <IconButton icon="create" label={say(WORDS.newPack)} onClick={create} />
      <IconButton
        icon={isDoomed.value ? 'close' : 'remove'}
        aria-expanded={isDoomed.value}
        onClick={() => (isDoomed.value = !isDoomed.value)}
      />
    </div>
  );
}

export function PackDialog(): JSX.Element {
  const [drafts, launcher] = [useDrafts(), useLauncher()];
  const { save } = drafts;
  const packs = save.draftPacks.all();
  const spareId = useMemo(newId, []);
  const id = packs.has(shownPack.value) ? shownPack.value : ([...packs.keys()].at(0) ?? spareId);
  const pack = packs.get(id) ?? { words: {}, mazes: [] };
  const change = (changes: Partial<DraftPack>): void => save.draftPacks.set(id, { ...pack, ...changes });
  const isEmpty = entriesOf(save, pack).length === 0;
  function withZip(use: (zip: File) => void): void {
    drafts.reconcile();
    zipOf(save, pack).then(
      (bytes) => use(new File([bytes], fileNameOf(nameOfPack(pack), 'zip'))),
      () => notify(WORDS.workerFailed),
    );
  }
  return (
    <Dialog title={WORDS.pack}>
      <p class="aside">{say(WORDS.packHelp)}</p>
      <Credits pack={pack} change={change} />
      <Mazes pack={pack} change={change} />
      <div class="choices">
        <button class="primary" disabled={isEmpty} onClick={() => withZip((zip) => download(zip.name, zip))}>
          {say(WORDS.downloadZip)}
        </button>
        <button disabled={isEmpty} onClick={() => withZip((zip) => launcher.playPack(zip))}>
          {say(WORDS.play)}
        </button>
      </div>
      {packs.size > 0 && <Chooser key={id} id={id} packs={packs} />}
    </Dialog>
  );
}
