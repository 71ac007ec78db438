// Gives the keys and the mouse to the game while it is played, and pauses it when the player is away.
import { computed, effect } from '@preact/signals';
import { listenToKeyboard } from '../../platform/input/keyboard.ts';
import { listenToMouse } from '../../platform/input/mouse.ts';
import { device } from '../../platform/input/device.ts';
import { isRun, placeShown } from '../flow/flow.ts';
import type { Shell } from '../shell.ts';
import { onKeyDown } from './shortcuts.ts';

export function connectDevices(shell: Shell): void {
  const { flow, send, runs, display, sources, pointerLock } = shell;
  const played = computed(() => {
    const place = placeShown(flow.value);
    return isRun(place) && place.phase.name === 'playing' ? place : undefined;
  });
  const live = computed(() => runs.of(played.value));
  const wantsLock = computed(() => Boolean(live.value?.game.firstPerson) && !played.value?.isDemo);

  // The shell hears each key before the game does.
  addEventListener('keydown', (event) => onKeyDown(shell, event));
  listenToKeyboard(sources, () => live.value?.input);
  listenToMouse(display.element, sources, pointerLock, (source) => Boolean(live.value?.input.useOf(source)));

  live.subscribe((playing) => playing || sources.releaseAll());
  // Chrome takes the lock back as Escape comes up, so a game that Escape resumes asks only after that.
  let isEscapeDown = false;
  addEventListener('keydown', ({ code }) => (isEscapeDown = code === 'Escape'), { capture: true });
  addEventListener('keyup', ({ code }) => {
    isEscapeDown = false;
    if (code === 'Escape') pointerLock.request();
  });
  addEventListener('mousedown', () => (isEscapeDown = false), { capture: true });
  wantsLock.subscribe((isWanted) => {
    pointerLock.want(isWanted);
    // A save in an editor starts a game in a window that has no focus, and would be refused.
    if (device.peek() === 'keyboard' && !isEscapeDown && document.hasFocus()) pointerLock.request();
  });

  function onLeave(): void {
    sources.releaseAll();
    const place = placeShown(flow.value);
    if (isRun(place) && !place.isDemo) send({ type: 'pause' });
  }
  for (const leaving of ['blur', 'pagehide']) addEventListener(leaving, onLeave);
  document.addEventListener('visibilitychange', () => document.hidden && onLeave());
  effect(() => {
    if (display.isContextLost.value && played.value) send({ type: 'pause' });
  });
}
