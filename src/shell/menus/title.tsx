// The title screen, over the running demo.
import type { JSX } from 'preact';
import { type Phrase, say } from '../../platform/language.ts';
import type { FlowEvent } from '../flow/flow.ts';
import type { Level } from '../flow/level.ts';
import { CAMPAIGN } from '../levels/campaign.ts';
import { currentDepth, nextInCampaign } from '../levels/progress.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { chooseMazeFiles } from './maze-chooser.tsx';
import { useFirstFocus } from './panel.tsx';

const open = (level: Level): FlowEvent => ({ type: 'open', level });
const visit = (kind: 'campaign' | 'arcade' | 'settings'): FlowEvent => ({ type: 'visit', place: { kind } });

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
  const { save, isReadyOffline } = useShell();
  const download = async (): Promise<void> =>
    (await import('../../platform/save/transfer.ts')).downloadSave(save);
  return (
    <footer>
      {isReadyOffline.value && <span role="status">✓ {say(WORDS.readyOffline)}</span>}
      {save.mayBeEvicted.value && (
        <button onClick={download}>
          {say(WORDS.mayBeEvicted)} <u>{say(WORDS.exportSave)}</u>
        </button>
      )}
    </footer>
  );
}

export function Title(): JSX.Element {
  const { flow, save } = useShell();
  const next = nextInCampaign(save);
  const depth = currentDepth(save);
  return (
    <main class="title" ref={useFirstFocus()}>
      <header>
        <h1>Dédale</h1>
        <p>{say(WORDS.tagline)}</p>
      </header>
      <nav>
        {flow.value.ownMazes.map((level) => (
          <Entry key={level.kind} label={WORDS.yourMaze} note={level.name} does={open(level)} />
        ))}
        {next >= 0 && (
          <Entry
            label={next === 0 ? WORDS.learn : WORDS.continue}
            note={say(CAMPAIGN[next].name)}
            does={open({ kind: 'campaign', id: CAMPAIGN[next].id })}
          />
        )}
        <Entry label={WORDS.play} note={say(WORDS.palace)} does={open({ kind: 'palace' })} />
        <Entry label={WORDS.campaign} does={visit('campaign')} />
        <Entry label={WORDS.daily} does={open({ kind: 'daily' })} />
        <Entry
          label={WORDS.endless}
          note={depth > 1 ? say(WORDS.depth, { depth }) : undefined}
          does={open({ kind: 'endless' })}
        />
        <Entry label={WORDS.arcade} does={visit('arcade')} />
        <Entry label={WORDS.workshop} does={{ type: 'edit' }} />
        <button onClick={chooseMazeFiles}>{say(WORDS.openMaze)}</button>
        <Entry label={WORDS.settings} does={visit('settings')} />
      </nav>
      <Keeping />
    </main>
  );
}
