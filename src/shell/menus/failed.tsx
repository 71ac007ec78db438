// Says what went wrong and offers a way on.
import type { JSX } from 'preact';
import { type Phrase, say } from '../../platform/language.ts';
import { wayBackTo } from '../flow/address.ts';
import { type Failure, type FlowPlace, runShown } from '../flow/flow.ts';
import { useShell } from '../shell.ts';
import { onDemand } from '../use-module.ts';
import { WORDS } from '../words.ts';
import { Panel } from './panel.tsx';

/** The file that a browser's or a library's message names, if it does. */
const FILE_NAME = /(?:served\/[\w.]+|[\w-]+\.(?:js|css|glb|png|webp|woff2|txt))/;

/** An agent's forfeit has a card of its own. */
interface ErrorPlace {
  readonly failure: Exclude<Failure, { cause: 'agent' }>;
  readonly retry?: FlowPlace;
}

const Errors = onDemand(async () => (await import('./findings.tsx')).Errors);

function Detail({ failure, retry }: ErrorPlace): JSX.Element | undefined {
  if (failure.cause === 'maze')
    return <Errors {...failure} level={retry?.kind === 'run' ? retry.level : undefined} />;
  if (failure.cause === 'refused') return failure.detail && <pre role="alert">{say(failure.detail)}</pre>;
  if (failure.cause === 'no-webgl') return undefined;
  const file = failure.cause === 'load' ? FILE_NAME.exec(failure.detail)?.[0] : undefined;
  return (
    <>
      {file && <p role="alert">{say(WORDS.fileFailed, { file })}</p>}
      <details>
        <summary>{say(WORDS.technical)}</summary>
        <pre lang="en">{failure.detail}</pre>
      </details>
    </>
  );
}

function reasonFor(failure: ErrorPlace['failure']): Phrase {
  if (failure.cause === 'refused') return failure.reason;
  return { load: WORDS.loadFailed, crash: WORDS.crashed, 'no-webgl': WORDS.noWebGl, maze: WORDS.badMaze }[
    failure.cause
  ];
}

export function Failed(place: ErrorPlace): JSX.Element {
  const { failure, retry } = place;
  const { flow, send } = useShell();
  const { cause } = failure;
  const mayPass = cause === 'load' || cause === 'crash' || cause === 'no-webgl';
  const isRunWaiting = runShown(flow.value) !== undefined;
  // A browser may remember that a script failed until the page is reloaded, but that must lose nothing.
  const retriesInPlace = retry !== undefined && (isRunWaiting || !wayBackTo(retry));
  const reload = (): void => location.reload();
  const isAboveMenu = !isRunWaiting && flow.value.places.every(({ kind }) => kind !== 'workshop');
  return (
    <Panel
      kind="failed"
      heading={say(WORDS.errorTitle)}
      subheading={say(reasonFor(failure))}
      actions={
        <>
          {mayPass && (
            <button class="primary" onClick={retriesInPlace ? () => send({ type: 'retry' }) : reload}>
              {say(WORDS.retry)}
            </button>
          )}
          {mayPass && retriesInPlace && <button onClick={reload}>{say(WORDS.reload)}</button>}
          <button
            class={mayPass || cause === 'maze' ? undefined : 'primary'}
            onClick={() => send({ type: 'cancel' })}
          >
            {say(isAboveMenu ? WORDS.menu : WORDS.back)}
          </button>
          {cause === 'maze' && (
            <button onClick={() => send({ type: 'edit', maze: failure.source })}>{say(WORDS.mend)}</button>
          )}
        </>
      }
    >
      <Detail {...place} />
    </Panel>
  );
}
