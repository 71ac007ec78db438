// Which card a descent shows in each phase of a run.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import { say } from '../../platform/language.ts';
import { Panel } from '../menus/panel.tsx';
import { Paused } from '../menus/paused.tsx';
import { Question } from '../menus/question.tsx';
import { Ready } from '../menus/ready.tsx';
import { LeaveButton } from '../menus/run-parts.tsx';
import { useShell } from '../shell.ts';
import { BoonList, type DescentProps, GearRow, Records } from './holdings.tsx';
import { Stair } from './stair.tsx';
import { Summary } from './summary.tsx';
import { DESCENT_WORDS } from './words.ts';
import '../menus/ended.css';
import './descent.css';

function Before({ run, live, keeper }: DescentProps): JSX.Element {
  const { depth, standing } = keeper.descent;
  return (
    <Ready run={run} live={live}>
      {standing ? (
        <p class="prize">
          {say(DESCENT_WORDS.resumed, { time: formatClock(standing.deeds.ticks * TICK_SECONDS) })}
        </p>
      ) : (
        depth === 1 && <p class="prize">{say(DESCENT_WORDS.rules)}</p>
      )}
      <GearRow keeper={keeper} />
      <BoonList keeper={keeper} />
      <Records keeper={keeper} />
    </Ready>
  );
}

/** There is no starting a maze again, so that button gives the descent up. */
function Pause({ run, live, keeper }: DescentProps): JSX.Element {
  return (
    <Paused run={run} live={live} restart={DESCENT_WORDS.giveUp}>
      <GearRow keeper={keeper} />
      <BoonList keeper={keeper} />
      <Records keeper={keeper} />
    </Paused>
  );
}

function GiveUp({ keeper }: DescentProps): JSX.Element {
  const { send } = useShell();
  function giveUp(): void {
    keeper.giveUp();
    send({ type: 'restart', isSure: true });
  }
  return (
    <Question
      wording={[DESCENT_WORDS.giveUpQuestion, DESCENT_WORDS.giveUpCost, DESCENT_WORDS.giveUp]}
      onYes={giveUp}
    />
  );
}

function Overtaken({ run }: DescentProps): JSX.Element {
  const { send } = useShell();
  useLayoutEffect(() => send({ type: 'pause' }), [run.phase.name]);
  return (
    <Panel
      kind="question"
      heading={say(DESCENT_WORDS.overtaken)}
      subheading={say(DESCENT_WORDS.overtakenWhy)}
      actions={
        <>
          <button class="primary" onClick={() => send({ type: 'open', level: run.level })}>
            {say(DESCENT_WORDS.catchUp)}
          </button>
          <LeaveButton run={run} />
        </>
      }
    />
  );
}

/** Nothing where the usual card will do. It reads the save, so whatever calls it is drawn again as that changes. */
export function cardFor(props: DescentProps): JSX.Element | undefined {
  const { phase, outcome } = props.run;
  if (phase.name !== 'loading' && props.keeper.isOvertaken()) return <Overtaken {...props} />;
  switch (phase.name) {
    case 'ready':
      return <Before {...props} />;
    case 'paused':
      return <Pause {...props} />;
    case 'asking':
      return phase.about.type === 'restart' ? <GiveUp {...props} /> : undefined;
    case 'ended':
      return outcome === 'won' ? <Stair {...props} /> : <Summary {...props} />;
    default:
      return undefined;
  }
}
