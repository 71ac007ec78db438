// The result card's offers to watch the run and to keep it as a file.
import type { JSX } from 'preact';
import { replayFileName } from '../../labyrinth/replay/signature.ts';
import { download } from '../../platform/download.ts';
import { say } from '../../platform/language.ts';
import { failureFrom } from '../failure.ts';
import { titleOf } from '../levels/names.ts';
import { replayOf } from '../runs/live-runs.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import type { RunProps } from './run-parts.tsx';

export function ReplayButtons({ live }: RunProps): JSX.Element {
  const { send } = useShell();
  const { session } = live;
  const name = say(titleOf(live));
  const watch = (): void => send({ type: 'open', level: replayOf(live) });
  function keep(): void {
    session.replayFile?.().then(
      (file) => download(replayFileName(name), file),
      (error: unknown) => send({ type: 'failed', failure: failureFrom('load', error) }),
    );
  }
  return (
    <>
      <button onClick={watch}>{say(WORDS.watchReplay)}</button>
      <button onClick={keep}>{say(WORDS.downloadReplay)}</button>
    </>
  );
}
