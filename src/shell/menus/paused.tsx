// The pause menu.
import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { quit, restart } from '../flow/endings.ts';
import { attempt } from '../flow/failure.ts';
import { play } from '../flow/pausing.ts';
import { page, type Run } from '../flow/state.ts';
import { openWorkshop } from '../flow/workshop.ts';
import { WORDS } from '../words.ts';
import { ControlsCard } from './controls-card.tsx';
import { Panel } from './panel.tsx';
import { titleOf } from './ready.tsx';

/** Names the place that leaving the run leads to. */
export function QuitButton({
  run: { plan },
  primary,
}: {
  readonly run: Run;
  readonly primary?: boolean;
}): JSX.Element {
  const label = plan.within
    ? WORDS.backToMaze
    : plan.purpose === 'workshop'
      ? WORDS.backToWorkshop
      : WORDS.menu;
  return (
    <button class={primary ? 'primary' : undefined} onClick={quit}>
      {say(label)}
    </button>
  );
}

export function Paused({ run }: { readonly run: Run }): JSX.Element {
  const { text } = run.plan;
  return (
    <Panel
      kind="paused"
      heading={say(WORDS.paused)}
      subheading={titleOf(run)}
      onClickAway={play}
      actions={
        <>
          <button class="primary" onClick={play}>
            {say(WORDS.resume)}
          </button>
          <button onClick={restart}>{say(WORDS.restart)}</button>
          <button onClick={() => (page.value = 'settings')}>{say(WORDS.settings)}</button>
          {text !== undefined && (
            <button onClick={() => attempt(openWorkshop({ name: titleOf(run), text }))}>
              {say(WORDS.edit)}
            </button>
          )}
          <QuitButton run={run} />
        </>
      }
    >
      <ControlsCard run={run} />
    </Panel>
  );
}
