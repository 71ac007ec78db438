// Says what went wrong and offers a way on.
import type { JSX } from 'preact';
import { say } from '../../platform/language.ts';
import { attempt } from '../flow/failure.ts';
import { showTitle } from '../flow/runs.ts';
import { type Failure, run, show } from '../flow/state.ts';
import { openWorkshop } from '../flow/workshop.ts';
import { WORDS } from '../words.ts';
import { Panel } from './panel.tsx';

/** A run that the message interrupted is still there. */
function dismiss(): void {
  const waiting = run.value;
  waiting?.session.challenge?.()?.finish(false);
  if (waiting?.plan.purpose === 'title') show('title');
  else if (waiting?.session.outcome() === 'playing') show('paused');
  else attempt(showTitle());
}

export function Failed({
  failure: { heading, detail, maze, needsReload },
}: {
  readonly failure: Failure;
}): JSX.Element {
  return (
    <Panel
      kind="failed"
      heading={say(WORDS.errorTitle)}
      subheading={say(heading)}
      actions={
        <>
          <button class="primary" onClick={needsReload ? () => location.reload() : dismiss}>
            {say(needsReload ? WORDS.retry : WORDS.back)}
          </button>
          {needsReload && run.value && <button onClick={dismiss}>{say(WORDS.back)}</button>}
          {maze && <button onClick={() => attempt(openWorkshop(maze))}>{say(WORDS.mend)}</button>}
        </>
      }
    >
      {detail && <pre role="alert">{detail}</pre>}
    </Panel>
  );
}
