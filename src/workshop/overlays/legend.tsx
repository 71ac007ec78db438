// The buttons that choose an overlay, and the strip that says what its colours mean and holds its controls.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { PIECES } from '../../../maze-compiler/pieces.ts';
import { formatClock } from '../../core/time.ts';
import { say } from '../../platform/language.ts';
import { IconButton } from '../icons.tsx';
import { tool } from '../state.ts';
import { WORDS as SHARED } from '../words.ts';
import { HEARER_INK, INKS } from './draw-layer.ts';
import { type NoiseName, type OverlayName, REHEARSED_SECONDS, WATCHED_SHARES } from './layer.ts';
import { layer, noise, overlay, seconds, status } from './overlay.ts';
import { NOISE_NAMES, WORDS } from './words.ts';

/** The slider's step, in seconds. */
const STEP = 0.1;

interface KeyProps {
  readonly inks: readonly string[];
  readonly from?: string;
  readonly children: string;
  readonly shape?: 'line' | 'ring';
}

/** One colour or a run of them, as they look over the floor. */
function Key({ inks, from, children, shape }: KeyProps): JSX.Element {
  return (
    <li>
      {from}
      <span class={`inks ${shape ?? ''}`}>
        {inks.map((ink) => (
          <i key={ink} style={{ color: ink }} />
        ))}
      </span>
      {children}
    </li>
  );
}

function LightLegend(): JSX.Element {
  return (
    <ul>
      <Key from={say(WORDS.dark)} inks={INKS.light}>
        {say(WORDS.fullLight)}
      </Key>
    </ul>
  );
}

function Clock(): JSX.Element {
  const isRunning = useSignal(false);
  useEffect(() => {
    if (!isRunning.value) return undefined;
    const timer = setInterval(
      () => (seconds.value = (seconds.value + STEP) % REHEARSED_SECONDS),
      STEP * 1000,
    );
    return () => clearInterval(timer);
  }, [isRunning.value]);
  return (
    <div class="clock">
      <IconButton
        icon={isRunning.value ? 'halt' : 'run'}
        onClick={() => (isRunning.value = !isRunning.value)}
      />
      <input
        type="range"
        aria-label={say(WORDS.moment)}
        aria-valuetext={formatClock(seconds.value)}
        max={REHEARSED_SECONDS}
        step={5 * STEP}
        value={seconds.value}
        onInput={(event) => (seconds.value = event.currentTarget.valueAsNumber)}
      />
      <span>{formatClock(seconds.value)}</span>
    </div>
  );
}

function ConesLegend(): JSX.Element {
  const [ifLit, seen] = INKS.cones;
  return (
    <>
      <Clock />
      <ul>
        <Key inks={[seen]}>{say(WORDS.seen)}</Key>
        <Key inks={[ifLit]}>{say(WORDS.ifLit)}</Key>
        <Key inks={[PIECES.beat.colour]} shape="line">
          {say(WORDS.beat)}
        </Key>
      </ul>
    </>
  );
}

function WatchedLegend(): JSX.Element {
  return (
    <ul>
      <li>{say(WORDS.inView)}</li>
      {WATCHED_SHARES.map((share, grade) => (
        <Key key={share} inks={[INKS.watched[grade]]}>
          {say(share === 0 ? WORDS.never : share < 1 ? WORDS.upTo : WORDS.over, { value: 100 * share })}
        </Key>
      ))}
    </ul>
  );
}

function NoiseLegend(): JSX.Element {
  const { range, guardians = [] } = layer.value ?? {};
  return (
    <>
      <select
        aria-label={say(WORDS.whichNoise)}
        value={noise.value}
        onChange={(event) => (noise.value = event.currentTarget.value as NoiseName)}
      >
        {Object.entries(NOISE_NAMES).map(([name, phrase]) => (
          <option key={name} value={name}>
            {say(phrase)}
          </option>
        ))}
      </select>
      {range ? (
        <ul>
          <Key inks={INKS.noise}>{say(WORDS.range, { cells: range })}</Key>
          <Key inks={[HEARER_INK]} shape="ring">
            {say(WORDS.heardBy, { count: guardians.length })}
          </Key>
        </ul>
      ) : (
        <p>{say(range === 0 ? WORDS.silent : WORDS.noSource)}</p>
      )}
    </>
  );
}

const LEGENDS: Readonly<Record<OverlayName, () => JSX.Element>> = {
  light: LightLegend,
  cones: ConesLegend,
  watched: WatchedLegend,
  noise: NoiseLegend,
};

export function Legend(): JSX.Element | undefined {
  if (!overlay.value) return undefined;
  const Contents = LEGENDS[overlay.value];
  const obstacle = status.value === 'tooWide' || status.value === 'lacksEnds' ? status.value : undefined;
  return (
    <div
      class="strip legend"
      role="group"
      aria-label={say(WORDS.legend)}
      aria-busy={status.value === 'working'}
    >
      {obstacle ? <p>{say(WORDS[obstacle])}</p> : <Contents />}
    </div>
  );
}

export function OverlayButtons(): JSX.Element {
  function toggle(name: OverlayName): void {
    overlay.value = overlay.value === name ? undefined : name;
    // A finger can choose where the noise is made only by a tap, which must not paint.
    if (overlay.value === 'noise') tool.value = 'point';
  }
  return (
    <div class="overlays" role="group" aria-label={say(SHARED.overlays)}>
      {(Object.keys(LEGENDS) as OverlayName[]).map((name) => (
        <IconButton
          key={name}
          icon={name}
          labelled
          aria-pressed={overlay.value === name}
          onClick={() => toggle(name)}
        />
      ))}
    </div>
  );
}
