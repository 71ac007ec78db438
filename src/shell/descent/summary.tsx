// The card that sums a descent up, once it is over.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import { allDeeds } from '../../labyrinth/rules/descent/descent.ts';
import { RESULT_WORDS } from '../../labyrinth/words.ts';
import { say } from '../../platform/language.ts';
import type { FlowEvent } from '../flow/flow.ts';
import { Panel } from '../menus/panel.tsx';
import { ReplayButtons } from '../menus/replay-buttons.tsx';
import { Tally } from '../menus/tally.tsx';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import { BoonList, type DescentProps, Records } from './holdings.tsx';
import { DESCENT_WORDS } from './words.ts';

const COUNTED = ['loot', 'pins', 'kills', 'timesSeen'] as const;

export function Summary({ run, live, keeper }: DescentProps): JSX.Element {
  const { send } = useShell();
  const { descent } = keeper;
  const { remark, Illustration } = useMemo(() => live.session.report(), [live]);
  const deeds = allDeeds(descent);
  const hasRun = Boolean(descent.standing?.journal);
  const cause = descent.standing?.gear.health === 0 ? remark : DESCENT_WORDS.gaveUp;
  const tally = [
    { label: RESULT_WORDS.time, value: formatClock(deeds.ticks * TICK_SECONDS) },
    ...COUNTED.map((name) => ({ label: RESULT_WORDS[name], value: String(deeds[name]) })),
  ];
  function buryAnd(event: FlowEvent): void {
    keeper.bury();
    send(event);
  }
  return (
    <Panel
      kind="ended lost"
      heading={say(DESCENT_WORDS.over)}
      tools={hasRun && <ReplayButtons run={run} live={live} />}
      actions={
        <>
          <button class="primary" onClick={() => buryAnd({ type: 'open', level: run.level })}>
            {say(DESCENT_WORDS.again)}
          </button>
          <button onClick={() => buryAnd({ type: 'leave' })}>{say(WORDS.menu)}</button>
        </>
      }
    >
      <div class="summary">
        <p class="score">
          <small>{say(DESCENT_WORDS.depthReached)}</small> {descent.depth}
        </p>
        {keeper.isRecord() && <p class="new-best">{say(WORDS.newBest)}</p>}
        {cause && <p class="remark">{say(cause)}</p>}
        <Tally lines={tally} />
        <BoonList keeper={keeper} isBrief />
        <Records keeper={keeper} />
      </div>
      {hasRun && Illustration && (
        <div class="illustration">
          <Illustration />
        </div>
      )}
    </Panel>
  );
}
