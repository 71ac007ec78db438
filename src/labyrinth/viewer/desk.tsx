// The buttons under the picture. Each does one of the viewer's actions, and names its key or its pad's button.
import type { JSX } from 'preact';
import type { OverlayProps } from '../../platform/game.ts';
import { device } from '../../platform/input/device.ts';
import { say } from '../../platform/language.ts';
import { type Action, CONTROLS } from './controls.ts';
import { Timeline } from './timeline.tsx';
import { SPEEDS, type Viewing } from './viewing.ts';
import { WORDS } from './words.ts';

/** On a 24 × 24 grid. */
const ICONS = {
  play: 'M6 3l15 9-15 9z',
  pause: 'M5 3h5v18H5zM14 3h5v18h-5z',
  stepBack: 'M15 6v12l-9-6zM17 6h3v12h-3z',
  stepOn: 'M9 6v12l9-6zM4 6h3v12H4z',
  previousMark: 'M23 4v16l-11-8zM6 6l5 6-5 6-5-6z',
  nextMark: 'M1 4v16l11-8zM18 6l5 6-5 6-5-6z',
  plan: 'M2 2h20v20H10v-3h9V5H5v17H2zM8 8h8v8h-3v-5H8z',
  details: 'M2 3h20v14H11l-6 5v-5H2zM6 7v2h12V7zM6 11v2h8v-2z',
  download: 'M10 2h4v8h5l-7 8-7-8h5zM3 19h18v3H3z',
  zoomIn: 'M10 4h4v6h6v4h-6v6h-4v-6H4v-4h6z',
  zoomOut: 'M4 10h16v4H4z',
  back: 'M5 2l7 7 7-7 3 3-7 7 7 7-3 3-7-7-7 7-3-3 7-7-7-7z',
};

export interface DeskProps extends OverlayProps<Action> {
  readonly viewing: Viewing;
  readonly act: (action: Action) => void;
}

function Icon({ name }: { readonly name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} fill-rule="evenodd" />
    </svg>
  );
}

export function Keys({
  input,
  of,
}: Pick<DeskProps, 'input'> & { readonly of: readonly Action[] }): JSX.Element {
  const bound = of.filter((action) => device.value === 'keyboard' || CONTROLS[action].pad.length > 0);
  return (
    <span class="keys" aria-hidden="true">
      {bound.map((action) => (
        <kbd key={action}>{input.buttonName(action)}</kbd>
      ))}
    </span>
  );
}

interface ButtonProps extends DeskProps {
  readonly action: Action & keyof typeof ICONS;
  readonly icon?: keyof typeof ICONS;
  readonly isOn?: boolean;
}

export function ActionButton({ action, icon = action, isOn, act, input }: ButtonProps): JSX.Element {
  const label = say(CONTROLS[action].label);
  return (
    <button aria-label={label} title={label} aria-pressed={isOn} onClick={() => act(action)}>
      <Icon name={icon} />
      <Keys input={input} of={[action]} />
    </button>
  );
}

function Choices({ viewing, input }: DeskProps): JSX.Element {
  const { subjects, subject, speed } = viewing;
  return (
    <>
      <label class="speed">
        <select
          aria-label={say(WORDS.speed)}
          value={speed.value}
          onChange={({ currentTarget }) => (speed.value = SPEEDS[currentTarget.selectedIndex])}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {say(WORDS.times, { speed: each })}
            </option>
          ))}
        </select>
        <Keys input={input} of={['slower', 'faster']} />
      </label>
      <label class="subject">
        <select
          aria-label={say(WORDS.mind)}
          value={subject.value?.id ?? -1}
          onChange={({ currentTarget }) => (subject.value = subjects[currentTarget.selectedIndex])}
        >
          {subjects.map((each) => (
            <option key={each?.id ?? -1} value={each?.id ?? -1}>
              {viewing.nameOf(each)}
            </option>
          ))}
        </select>
        <Keys input={input} of={['previousMind', 'nextMind']} />
      </label>
    </>
  );
}

export function Desk(props: DeskProps): JSX.Element {
  const { viewing, onLeave } = props;
  const isPad = device.value === 'pad';
  return (
    <footer class="desk">
      <Timeline viewing={viewing} />
      <div class="buttons">
        <ActionButton {...props} action="previousMark" />
        <ActionButton {...props} action="stepBack" />
        <ActionButton {...props} action="play" icon={viewing.isPlaying.value ? 'pause' : 'play'} />
        <ActionButton {...props} action="stepOn" />
        <ActionButton {...props} action="nextMark" />
        <Choices {...props} />
        <ActionButton {...props} action="plan" isOn={viewing.isOnPlan.value} />
        <ActionButton {...props} action="details" isOn={viewing.showsMind.value} />
        <ActionButton {...props} action="download" />
        <button aria-label={say(WORDS.back)} title={say(WORDS.back)} onClick={onLeave}>
          <Icon name="back" />
          <span class="keys" aria-hidden="true">
            <kbd>{isPad ? 'B' : say(WORDS.escape)}</kbd>
          </span>
        </button>
        <p class="keys">
          <kbd>{isPad ? 'Start' : 'P'}</kbd> {say(WORDS.allControls)}
        </p>
      </div>
    </footer>
  );
}
