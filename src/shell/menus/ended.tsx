// The screen after a win or a loss: the tally, the records, and the ways onward.
import type { JSX } from 'preact';
import type { Report } from '../../platform/game.ts';
import { device } from '../../platform/input/sources.ts';
import { say } from '../../platform/language.ts';
import { settings } from '../../platform/settings.ts';
import { launchAndPlay, leaveCabinet, restart } from '../flow/endings.ts';
import { attempt } from '../flow/failure.ts';
import type { Run } from '../flow/state.ts';
import { WORDS } from '../words.ts';
import { Medals } from './medals.tsx';
import { Panel } from './panel.tsx';
import { QuitButton } from './paused.tsx';
import { titleOf } from './ready.tsx';
import { bestResults, formatResult } from './results.ts';
import './ended.css';

interface EndedProps {
  readonly run: Run;
  readonly report: Report;
  readonly isBest: boolean;
}

function Onward({ run, report: { nextMode } }: EndedProps): JSX.Element {
  const { plan } = run;
  const won = run.session.outcome() === 'won';
  const nextLevel = nextMode === undefined ? undefined : () => launchAndPlay({ ...plan, mode: nextMode });
  const next = won ? (plan.next ?? nextLevel) : undefined;
  if (won && plan.within) return <QuitButton run={run} primary />;
  return (
    <>
      {next && (
        <button class="primary" onClick={() => attempt(next())}>
          {say(WORDS.next)}
        </button>
      )}
      <button class={next ? undefined : 'primary'} onClick={restart}>
        {say(won ? WORDS.playAgain : WORDS.retry)}
      </button>
      {plan.within && settings.value.passCabinets && (
        <button onClick={() => leaveCabinet(true)}>{say(WORDS.pass)}</button>
      )}
      <QuitButton run={run} />
      {device.value === 'keyboard' && <p class="hint">{say(WORDS.spaceRestarts)}</p>}
    </>
  );
}

export function Ended(props: EndedProps): JSX.Element {
  const { run, report, isBest } = props;
  const { tally, result, medals, Illustration } = report;
  const won = run.session.outcome() === 'won';
  const best = bestResults(run.recordId);
  const { farewell } = run.plan;
  return (
    <Panel
      kind={`ended ${won ? 'won' : 'lost'}`}
      heading={say(won ? WORDS.won : WORDS.lost)}
      subheading={won && farewell ? say(farewell) : titleOf(run)}
      actions={<Onward {...props} />}
    >
      <div class="summary">
        {result?.unit === 'points' && (
          <p class="score">
            <small>{say(WORDS.score)}</small> {formatResult(result.unit, result.value)}
          </p>
        )}
        <dl class="tally">
          {tally.map(({ label, value }) => (
            <div key={label.en}>
              <dt>{say(label)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {isBest && <p class="new-best">{say(WORDS.newBest)}</p>}
        {best.length > 0 && <p class="hint">{say(WORDS.best, { best: best.join(' · ') })}</p>}
        {!won && run.plan.within && !settings.value.passCabinets && <p class="hint">{say(WORDS.passHint)}</p>}
      </div>
      {(Illustration ?? medals) && (
        <div class="illustration">
          {medals && <Medals earned={medals} offered={report.medalsOffered} named />}
          {Illustration && <Illustration />}
        </div>
      )}
    </Panel>
  );
}
