// What the compiler has to say of a maze that the player brought, and the ways on that it offers.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Diagnostic, Offer } from '../../../maze-compiler/diagnostic.ts';
import { explain } from '../../../maze-compiler/explain.ts';
import { formatDiagnostics } from '../../../maze-compiler/format-diagnostics.ts';
import { POPULATE } from '../../../maze-compiler/offers.ts';
import { Offers, withCode } from '../../platform/diagnostic-text.tsx';
import { language, say } from '../../platform/language.ts';
import type { MazeSource } from '../../platform/maze-files.ts';
import type { FlowEvent } from '../flow/flow.ts';
import type { Level } from '../flow/level.ts';
import { openAsFile } from '../levels/open-maze.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';

interface FindingsProps {
  readonly source: MazeSource | undefined;
  readonly diagnostics: readonly Diagnostic[];
  readonly level: Level | undefined;
}

/** The offer's lines go beside the text, which stays as its author has it. A served maze keeps them from save to save. */
function take(offer: Offer, source: MazeSource, level: Level | undefined): FlowEvent {
  const legend = [...(source.legend ?? []), ...offer];
  const event: FlowEvent =
    level?.kind === 'served'
      ? { type: 'open', level: { ...level, legend } }
      : openAsFile({ ...source, legend });
  return event.type === 'open'
    ? { ...event, level: { ...event.level, agents: level?.agents }, skipsCard: offer.includes(POPULATE[0]) }
    : event;
}

function OffersFor({
  source,
  diagnostics,
  level,
  lacksGuardians,
}: FindingsProps & { lacksGuardians?: boolean }): JSX.Element | undefined {
  const { send } = useShell();
  const offers = diagnostics.flatMap(
    (each) => explain(each, { language: language.value, reader: 'page' }).offers,
  );
  if (lacksGuardians) offers.push({ label: say(WORDS.addGuardians), lines: POPULATE });
  return source && <Offers offers={offers} onTake={(offer) => send(take(offer, source, level))} />;
}

/** For a maze that cannot be played. The first offer is the likeliest way on, so it gets the focus. */
export function Errors(props: FindingsProps & { readonly source: MazeSource }): JSX.Element {
  useLayoutEffect(() => document.querySelector<HTMLElement>('.failed .offers button')?.focus(), []);
  return (
    <>
      <OffersFor {...props} />
      <pre role="alert">
        {formatDiagnostics(props.diagnostics, props.source, { language: language.value, reader: 'page' })}
      </pre>
    </>
  );
}

/** For a maze that can: its first warning, and what might make it better. */
export function Warnings(props: FindingsProps & { readonly lacksGuardians: boolean }): JSX.Element {
  const diagnostics = props.diagnostics.slice(0, 1);
  return (
    <>
      {diagnostics.map((warning) => {
        const { message } = explain(warning, { language: language.value, reader: 'page' });
        return (
          <p key={message} class="hint">
            ⚠ {withCode(say(WORDS.warningAt, { line: warning.line, message }))}
          </p>
        );
      })}
      <OffersFor {...props} diagnostics={diagnostics} />
    </>
  );
}
