// Asks before something is given up. The focus starts on the answer that loses nothing.
import type { JSX } from 'preact';
import { type Phrase, say } from '../../platform/language.ts';
import type { Sacrifice } from '../flow/flow.ts';
import type { LiveRun } from '../runs/live-runs.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { Panel } from './panel.tsx';

type Wording = readonly [question: Phrase, cost: Phrase, yes: Phrase];

export function wordingOf(about: Sacrifice, { level, game, session, scorer }: LiveRun): Wording {
  if (about.type === 'waive')
    return [
      game.controls[about.action].waivesRecord?.question ?? WORDS.paused,
      WORDS.willNotCount,
      WORDS.openAnyway,
    ];
  const keepsScore = scorer.recordId !== undefined && session.report().result?.unit === 'points';
  const cost = level.kind === 'cabinet' ? WORDS.mazeWaits : keepsScore ? WORDS.scoreIsKept : WORDS.runIsLost;
  if (level.kind === 'cabinet' && about.type === 'leave')
    return [WORDS.leaveCabinetQuestion, cost, WORDS.leave];
  if (about.type === 'restart') return [WORDS.restartQuestion, cost, WORDS.restart];
  return about.type === 'edit'
    ? [WORDS.editQuestion, cost, WORDS.edit]
    : [WORDS.leaveQuestion, cost, WORDS.leave];
}

export function Question({
  wording: [question, cost, yes],
  onYes,
}: {
  readonly wording: Wording;
  readonly onYes: () => void;
}): JSX.Element {
  const { send } = useShell();
  return (
    <Panel
      kind="question"
      heading={say(question)}
      subheading={say(cost)}
      actions={
        <>
          <button class="primary" onClick={() => send({ type: 'cancel' })}>
            {say(WORDS.cancel)}
          </button>
          <button onClick={onYes}>{say(yes)}</button>
        </>
      }
    />
  );
}
