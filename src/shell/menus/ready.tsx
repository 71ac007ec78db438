// The card that opens a game: what to do, the controls, and its modes with their records.
import type { JSX } from 'preact';
import { device } from '../../platform/input/sources.ts';
import { say } from '../../platform/language.ts';
import { CATALOGUE } from '../catalogue.ts';
import { quit } from '../flow/endings.ts';
import { attempt } from '../flow/failure.ts';
import { play } from '../flow/pausing.ts';
import { launch, recordIdOf } from '../flow/runs.ts';
import type { Run } from '../flow/state.ts';
import { WORDS } from '../words.ts';
import { ControlsCard } from './controls-card.tsx';
import { Panel } from './panel.tsx';
import { bestResults } from './results.ts';

export function titleOf({ plan }: Run): string {
  return plan.title ? say(plan.title) : (plan.maze?.maze.name ?? say(CATALOGUE[plan.game].title));
}

export function Ready({ run }: { readonly run: Run }): JSX.Element {
  const { plan, game, mode } = run;
  const hasChoice = game.modes.length > 1 && !plan.within;
  const goal = plan.maze?.maze.goal === 'carry' ? WORDS.carryGoal : mode.goal;
  const [best] = bestResults(run.recordId);
  return (
    <Panel
      kind="ready"
      heading={titleOf(run)}
      subheading={say(plan.subtitle ?? goal)}
      onClickAway={play}
      actions={
        <>
          {hasChoice && (
            <div class="modes">
              {game.modes.map(({ id, label }) => (
                <button
                  key={id}
                  aria-pressed={id === mode.id}
                  onClick={() => (id === mode.id ? play() : attempt(launch({ ...plan, mode: id })))}
                >
                  {say(label)}
                  <small>{bestResults(recordIdOf(plan, id))[0]}</small>
                </button>
              ))}
            </div>
          )}
          <button class="primary" onClick={play}>
            {say(WORDS.play)}
          </button>
          <button onClick={quit}>{say(WORDS.back)}</button>
          {device.value === 'keyboard' && <p class="hint">{say(WORDS.anyKey)}</p>}
        </>
      }
    >
      <ControlsCard run={run} />
      {plan.warning && <p class="hint">⚠ {say(plan.warning)}</p>}
      {!hasChoice && best && <p class="hint">{say(WORDS.best, { best })}</p>}
    </Panel>
  );
}
