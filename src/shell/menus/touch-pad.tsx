// The on-screen controls: a stick for the left thumb, buttons for the right, and swipes to look.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { length } from '../../core/math.ts';
import type { Offers } from '../../platform/game.ts';
import type { Control } from '../../platform/input/controls.ts';
import type { Sources } from '../../platform/input/sources.ts';
import { followFinger, swipe, tiltTouchStick, touchSource } from '../../platform/input/touch.ts';
import { say } from '../../platform/language.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';
import type { RunProps } from './run-parts.tsx';
import './touch-pad.css';

/** How far the thumb travels for full tilt, in CSS pixels. */
const STICK_TRAVEL = 44;

/** The stick centres itself wherever the thumb lands, so it needs no aiming at. */
function Stick(): JSX.Element {
  const { sources } = useShell();
  const knob = useRef<HTMLDivElement>(null);
  const tilt = (x: number, y: number): void => {
    const reach = Math.max(STICK_TRAVEL, length(x, y));
    tiltTouchStick(sources, x / reach, y / reach);
    knob.current?.style.setProperty('translate', `${(x / reach) * 60}% ${(y / reach) * 60}%`);
  };
  const grab = (down: PointerEvent): void =>
    followFinger(
      down,
      (move) => tilt(move.clientX - down.clientX, move.clientY - down.clientY),
      () => tilt(0, 0),
    );
  return (
    <div class="touch-stick" onPointerDown={grab}>
      <div>
        <div ref={knob} />
      </div>
    </div>
  );
}

/** A finger looks around as it slides, even while it holds a button. */
function touch(sources: Sources, down: PointerEvent, action?: string): void {
  let last = down;
  if (action) sources.set(touchSource(action), 1);
  followFinger(
    down,
    (move) => {
      swipe(sources, move.clientX - last.clientX, move.clientY - last.clientY);
      last = move;
    },
    () => action && sources.set(touchSource(action), 0),
  );
}

interface ButtonProps {
  readonly action: string;
  readonly control: Control;
  readonly offer: Offers<string>[string];
}

/** One that has nothing to offer keeps its place, so that the others never move under the thumb. */
function TouchButton({ action, control: { label, touchButton }, offer }: ButtonProps): JSX.Element {
  const { sources } = useShell();
  const words = offer ? offer.value : label;
  return (
    <button tabIndex={-1} data-idle={!words} onPointerDown={(down) => touch(sources, down, action)}>
      {touchButton === 'prompt' && <small>{say(label)} </small>}
      {say(words ?? label)}
    </button>
  );
}

export function TouchPad({ run: { isDemo }, live: { game, session } }: RunProps): JSX.Element {
  const { send, sources } = useShell();
  /** A tap makes no click while another finger is down; and where it does, the click would land on the menu. */
  function pause(event: Event): void {
    event.preventDefault();
    send({ type: 'pause' });
  }
  const buttonsAt = (place: Control['touchButton']): JSX.Element[] =>
    Object.entries(game.controls)
      .filter(([, { touchButton, inDemo }]) => touchButton === place && (inDemo || !isDemo))
      .map(([action, control]) => (
        <TouchButton key={action} action={action} control={control} offer={session.offers?.[action]} />
      ));
  const underThumb = buttonsAt('thumb');
  return (
    <div class="touch-pad" onContextMenu={(event) => event.preventDefault()}>
      {!isDemo && <Stick />}
      <div class="touch-look" onPointerDown={(down) => touch(sources, down)} />
      <div class="touch-buttons" data-many={underThumb.length > 3}>
        {underThumb}
      </div>
      <div class="touch-prompt">{buttonsAt('prompt')}</div>
      <div class="touch-corner">
        <button class="touch-pause" aria-label={say(WORDS.pause)} onTouchEnd={pause} onClick={pause} />
        {buttonsAt('corner')}
      </div>
    </div>
  );
}
