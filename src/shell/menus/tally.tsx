// The figures of a run, a line to each.
import type { JSX } from 'preact';
import type { GameReport } from '../../platform/game.ts';
import { say } from '../../platform/language.ts';

export function Tally({ lines }: { readonly lines: GameReport['tally'] }): JSX.Element {
  return (
    <dl class="tally">
      {lines.map(({ label, value }) => (
        <div key={label.en}>
          <dt>{say(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
