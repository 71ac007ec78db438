// What the cards of a run have in common.
import type { JSX } from 'preact';
import { type Phrase, say } from '../../platform/language.ts';
import type { Run } from '../flow/flow.ts';
import type { Level } from '../flow/level.ts';
import type { LiveRun } from '../runs/live-runs.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';

export interface RunProps {
  readonly run: Run;
  readonly live: LiveRun;
}

const WAYS_BACK: Partial<Record<Level['kind'], Phrase>> = {
  cabinet: WORDS.backToMaze,
  draft: WORDS.backToWorkshop,
  replay: WORDS.back,
};

/** Names the place that leaving the run leads to. */
export function LeaveButton({
  run: { level },
  primary,
}: {
  readonly run: Run;
  readonly primary?: boolean;
}): JSX.Element {
  const { send } = useShell();
  const label = WAYS_BACK[level.kind] ?? WORDS.menu;
  return (
    <button class={primary ? 'primary' : undefined} onClick={() => send({ type: 'leave' })}>
      {say(label)}
    </button>
  );
}

export function Prize({ run: { level, outcome } }: { readonly run: Run }): JSX.Element | undefined {
  if (level.kind !== 'cabinet') return undefined;
  return (
    <p class="prize">
      {say(outcome === 'won' ? WORDS.prizeWon : WORDS.prize, { prize: say(level.challenge.prize) })}
    </p>
  );
}
