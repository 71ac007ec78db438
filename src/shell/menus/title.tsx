// The title screen, over the running demo.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Phrase, say } from '../../platform/language.ts';
import { nameOf, phraseIn } from '../../platform/pack/pack.ts';
import { noteOnDaily } from '../daily/note.ts';
import { noteOnDescent } from '../descent/note.ts';
import type { Agent } from '../flow/agents.ts';
import type { FlowEvent } from '../flow/flow.ts';
import { isOwnMaze, type Level } from '../flow/level.ts';
import { agentsServed } from '../hosting.ts';
import { nextInPack } from '../levels/progress.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { TITLE_WORDS } from './title-words.ts';
import { openChooser } from './maze-chooser.tsx';
import { useFirstFocus } from './panel.tsx';
import './title.css';

const open = (level: Level): FlowEvent => ({ type: 'open', level });
const visit = (kind: 'library' | 'arcade' | 'settings'): FlowEvent => ({ type: 'visit', place: { kind } });
const visitPack = (pack: string, agents?: Agent[]): FlowEvent => ({
  type: 'visit',
  place: { kind: 'pack', pack, agents },
});

function Entry({ label, note, does }: { label: Phrase; note?: string; does: FlowEvent }): JSX.Element {
  const { send } = useShell();
  return (
    <button onClick={() => send(does)}>
      {say(label)} {note && <small>{note}</small>}
    </button>
  );
}

/** What the player should know of where things are kept. */
function Keeping(): JSX.Element {
  const { save, isReadyOffline, hosting } = useShell();
  const download = async (): Promise<void> =>
    (await import('../../platform/save/transfer.ts')).downloadSave(save);
  return (
    <footer>
      {hosting.site && <span>{say(TITLE_WORDS.madeWith)}</span>}
      {isReadyOffline.value && <span role="status">✓ {say(TITLE_WORDS.readyOffline)}</span>}
      {save.mayBeEvicted.value && (
        <button onClick={download}>
          {say(WORDS.mayBeEvicted)} <u>{say(TITLE_WORDS.exportSave)}</u>
        </button>
      )}
    </footer>
  );
}

/** All that the game has beside the campaign. An exported site does without. */
function OtherGames(): JSX.Element {
  const { save, packs } = useShell();
  return (
    <>
      <Entry label={WORDS.play} note={say(WORDS.palace)} does={open({ kind: 'palace' })} />
      <Entry label={nameOf(packs.home)} does={visitPack(packs.home.id)} />
      <Entry label={WORDS.daily} note={noteOnDaily(save)} does={open({ kind: 'daily' })} />
      <Entry label={TITLE_WORDS.endless} note={noteOnDescent(save)} does={open({ kind: 'descent' })} />
      <Entry label={WORDS.arcade} does={visit('arcade')} />
      <Entry label={TITLE_WORDS.workshop} does={{ type: 'edit' }} />
    </>
  );
}

export function Title(): JSX.Element {
  const { flow, save, packs, hosting } = useShell();
  const { home } = packs;
  const { author } = home.words;
  const isSite = hosting.site !== undefined;
  const next = nextInPack(home, save);
  // Without them, the list of packs is empty.
  useEffect(() => void packs.loadKept().catch(() => {}), []);
  const kept = packs.kept.value.map((pack) => say(nameOf(pack))).join(', ');
  const name = isSite ? say(nameOf(home)) : 'Dédale';
  return (
    <main class="title" ref={useFirstFocus()}>
      <header>
        <h1 data-long={name.length > 8}>{name}</h1>
        {author && <p>{say(WORDS.by, { author })}</p>}
        <p>{say(phraseIn(home.words, 'about') ?? TITLE_WORDS.tagline)}</p>
      </header>
      <nav>
        {flow.value.ownMazes.map((level) =>
          isOwnMaze(level) ? (
            <Entry key={level.kind} label={TITLE_WORDS.yourMaze} note={level.name} does={open(level)} />
          ) : (
            <Entry
              key={level.kind}
              label={TITLE_WORDS.yourAgent}
              note={level.agents?.[0].name}
              does={open(level)}
            />
          ),
        )}
        {hosting.pack && (
          <Entry label={TITLE_WORDS.yourPack} does={visitPack(hosting.pack, agentsServed(hosting))} />
        )}
        {next && (
          <Entry
            label={next !== home.mazes[0] ? TITLE_WORDS.continue : isSite ? WORDS.play : TITLE_WORDS.learn}
            note={say(nameOf(next))}
            does={open({ kind: 'pack', pack: home.id, id: next.id })}
          />
        )}
        {isSite ? <Entry label={TITLE_WORDS.mazes} does={visitPack(home.id)} /> : <OtherGames />}
        {(!isSite || kept) && <Entry label={WORDS.packs} note={kept} does={visit('library')} />}
        {!isSite && <button onClick={() => openChooser('maze-files')}>{say(TITLE_WORDS.openMaze)}</button>}
        <Entry label={WORDS.settings} does={visit('settings')} />
      </nav>
      <Keeping />
    </main>
  );
}
