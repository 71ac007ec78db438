// The pause menu. The mouse comes back where it was when play began, on the last card's bottom row, so that row
// is all Resume, and whatever gives something up stands at the top.
import type { JSX, RenderableProps } from 'preact';
import { type Phrase, say } from '../../platform/language.ts';
import { Switches } from '../agents/on-demand.ts';
import { titleOf } from '../levels/names.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { ControlsCard } from './controls-card.tsx';
import { Panel } from './panel.tsx';
import { LeaveButton, type RunProps } from './run-parts.tsx';

/** `restart` names that button, where it does something else. */
export function Paused({
  run,
  live,
  restart = WORDS.restart,
  children,
}: RenderableProps<RunProps & { readonly restart?: Phrase }>): JSX.Element {
  const { send } = useShell();
  const { source } = live;
  const name = say(titleOf(live));
  const resume = (): void => send({ type: 'play' });
  return (
    <Panel
      kind="paused"
      heading={say(WORDS.paused)}
      subheading={name}
      onClickAway={resume}
      tools={
        <>
          <button onClick={() => send({ type: 'restart' })}>{say(restart)}</button>
          <button onClick={() => send({ type: 'visit', place: { kind: 'settings' } })}>
            {say(WORDS.settings)}
          </button>
          {source && (
            <button onClick={() => send({ type: 'edit', maze: { ...source, name } })}>
              {say(WORDS.edit)}
            </button>
          )}
          <LeaveButton run={run} />
        </>
      }
      actions={
        <button class="primary" onClick={resume}>
          {say(WORDS.resume)}
        </button>
      }
    >
      {children}
      {run.level.agents && <Switches level={run.level} />}
      <ControlsCard live={live} />
    </Panel>
  );
}
