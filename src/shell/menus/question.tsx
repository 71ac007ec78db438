// Asks before something is given up. The focus starts on the answer that loses nothing.
import type { JSX } from 'preact';
import { type Phrase, say } from '../../platform/language.ts';
import type { Sacrifice } from '../flow/flow.ts';
import type { LiveRun } from '../runs/live-runs.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { Panel } from './panel.tsx';

function wordsFor(
  about: Sacrifice,
  { level, game, session, recorder }: LiveRun,
): [question: Phrase, cost: Phrase, yes: Phrase] {
  if (about.type === 'forfeit')
    return [
      game.controls[about.action].forfeits?.question ?? WORDS.paused,
      WORDS.willNotCount,
      WORDS.openAnyway,
    ];
  const keepsScore = recorder.recordId !== undefined && session.report().result?.unit === 'points';
  const cost = level.kind === 'cabinet' ? WORDS.mazeWaits : keepsScore ? WORDS.scoreIsKept : WORDS.runIsLost;
  if (level.kind === 'cabinet' && about.type === 'leave')
    return [WORDS.leaveCabinetQuestion, cost, WORDS.leave];
  if (about.type === 'restart') return [WORDS.restartQuestion, cost, WORDS.restart];
  return about.type === 'edit'
    ? [WORDS.editQuestion, cost, WORDS.edit]
    : [WORDS.leaveQuestion, cost, WORDS.leave];
}

export function Question({
  about,
  live,
}: {
  readonly about: Sacrifice;
  readonly live: LiveRun;
}): JSX.Element {
  const { send } = useShell();
  const [question, cost, yes] = wordsFor(about, live);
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
          <button onClick={() => send({ ...about, isSure: true })}>{say(yes)}</button>
        </>
      }
    />
  );
}
