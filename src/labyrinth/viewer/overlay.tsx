// All that the viewer lays over the picture: the plan, the mind, the latest mark and the desk.
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { nearestFirst } from '../../core/math.ts';
import { say } from '../../platform/language.ts';
import type { ViewContext } from '../view/context.ts';
import { Roster } from '../view/hud/roster.tsx';
import { ActionButton, Desk, type DeskProps, Keys } from './desk.tsx';
import { Glass } from './glass.tsx';
import { Mind } from './mind.tsx';
import type { Notebook } from './notebook.ts';
import { PlanCanvas } from './plan-canvas.tsx';
import type { Plan } from './plan.ts';
import { MARK_WORDS, OMITTED, WORDS } from './words.ts';
import './viewer.css';

/** The roster lists so many guardians, of those within so many cells of the chosen body. */
const ROSTER = { rows: 11, range: 120 } as const;

interface Props extends DeskProps {
  readonly plan: Plan;
  readonly notebook: Notebook;
  readonly context: ViewContext;
  readonly frames: ReadonlySignal<number>;
  /** It changes when what is read of the world should be read again. */
  readonly readings: ReadonlySignal<number>;
}

function Minds({ viewing, notebook, readings }: Props): JSX.Element | undefined {
  const { world } = viewing.playback;
  if (readings.value === 0 || !viewing.showsMind.value) return undefined;
  const { x, y } = viewing.subject.value ?? world.hunter;
  const near = viewing.isOnPlan.value ? nearestFirst({ x, y }, world.crowd.near(x, y, ROSTER.range, [])) : [];
  const listed = near.slice(0, ROSTER.rows).sort((a, b) => a.id - b.id);
  return (
    <div class="minds" tabIndex={0} role="group" aria-label={say(WORDS.details)}>
      <Mind reading={readings.value} viewing={viewing} notebook={notebook} />
      {listed.length > 0 && <Roster world={world} guardians={listed} legend={WORDS.legend} />}
    </div>
  );
}

function LatestMark({ viewing, input, act }: Props): JSX.Element | undefined {
  const mark = viewing.mark.value;
  if (!mark) return undefined;
  return (
    <p class="latest" data-kind={mark.kind}>
      <span role="status">{say(MARK_WORDS[mark.kind], { who: viewing.nameOf(mark.guardian) })}</span>
      {viewing.witness.value && (
        <button class="primary" onClick={() => act('witness')}>
          {say(WORDS.witness)} <Keys input={input} of={['witness']} />
        </button>
      )}
    </p>
  );
}

export function Overlay(props: Props): JSX.Element {
  const { viewing, plan } = props;
  const { leftOut } = viewing.playback.replay;
  const isOnPlan = viewing.isOnPlan.value;
  return (
    <main
      class="viewer"
      data-view={isOnPlan ? 'plan' : 'eyes'}
      aria-label={say(WORDS.replay)}
      // Space plays and pauses, and must not also press the button that has the focus.
      onKeyUp={(event) => event.code === 'Space' && event.preventDefault()}
    >
      <div class="screen">
        {!isOnPlan && <Glass {...props} />}
        <PlanCanvas plan={plan} viewing={viewing} />
        {isOnPlan && (
          <div class="zoom">
            <ActionButton {...props} action="zoomIn" />
            <ActionButton {...props} action="zoomOut" />
          </div>
        )}
        <Minds {...props} />
        <LatestMark {...props} />
      </div>
      {leftOut.length > 0 && (
        <p class="left-out">
          {say(WORDS.leftOut, { what: leftOut.map((each) => say(OMITTED[each])).join(', ') })}
        </p>
      )}
      <Desk {...props} />
    </main>
  );
}
