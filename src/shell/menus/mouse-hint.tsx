// Says how to look around while the game does not have the mouse.
import type { JSX } from 'preact';
import { device } from '../../platform/input/device.ts';
import { say } from '../../platform/language.ts';
import { useShell } from '../shell.ts';
import { WORDS } from '../words.ts';

const HINTS = { free: WORDS.clickToLook, refused: WORDS.lockRefused, absent: WORDS.dragToLook };

export function MouseHint(): JSX.Element | undefined {
  const state = useShell().pointerLock.state.value;
  if (state === 'unwanted' || state === 'held' || device.value !== 'keyboard') return undefined;
  return (
    <p key={state} class="notice mouse-hint" role="status">
      {say(HINTS[state])}
    </p>
  );
}
