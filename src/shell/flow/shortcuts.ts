// The keys and pad buttons that belong to the shell: start, pause, restart, back, and menu movement.
import { wakeSound } from '../../platform/audio/speakers.ts';
import type { PadButton } from '../../platform/input/gamepad.ts';
import { isShortcut } from '../../platform/input/keyboard-and-mouse.ts';
import { moveFocus, type Way } from '../menus/focus.ts';
import { quit, restart } from './endings.ts';
import { attempt } from './failure.ts';
import { notePadGesture, pause, play } from './pausing.ts';
import { showTitle } from './runs.ts';
import { page, run, screen } from './state.ts';
import { openWorkshop } from './workshop.ts';

/** Keys that do not start a game from its controls card. */
const NOT_A_START = /^(Tab|Escape|Shift|CapsLock|F\d+)$/;

const wayOf = (name: string): Way | undefined =>
  /^(?:Arrow|Dpad|Stick)(\w+)$/.exec(name)?.[1] as Way | undefined;
const hasEnded = (): boolean => screen.value === 'won' || screen.value === 'lost';

function togglePause(): void {
  if (screen.value === 'playing') pause();
  else if (!page.value) play();
}

function goBack(): void {
  if (page.value) page.value = undefined;
  else if (screen.value === 'ready' || hasEnded()) quit();
  else togglePause();
}

/** Returns whether the key was the shell's. */
function handleKey({ code, key, repeat, target }: KeyboardEvent): boolean {
  const root = run.value?.plan.within?.run ?? run.value;
  const isOnLesserButton = target instanceof HTMLButtonElement && !target.classList.contains('primary');
  const way = wayOf(code);

  if (way && screen.value !== 'playing' && screen.value !== 'ready') return moveFocus(way, 'keyboard');
  // Space fires in most games, and is often still down when they end.
  if (repeat) return code === 'Space' && screen.value !== 'playing';

  if (code === 'F2' && root?.plan.purpose === 'workshop') attempt(openWorkshop());
  else if (code === 'Escape') {
    // Escape has just released the mouse, and cannot take it again.
    if (screen.value !== 'paused' || page.value || !run.value?.game.firstPerson) goBack();
  } else if (screen.value === 'ready') {
    const confirms = code === 'Space' || key === 'Enter';
    if (NOT_A_START.test(key) || (isOnLesserButton && confirms)) return false;
    play();
    // A key that sets off walking goes on into the game.
    return confirms;
  } else if (code === 'KeyP' && !page.value) togglePause();
  else if (code === 'Space' && hasEnded() && !isOnLesserButton) restart();
  else return false;
  return true;
}

export function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || isShortcut(event) || screen.value === 'workshop') return;
  if (handleKey(event)) event.preventDefault();
}

/** Returns whether the press was spent. A stick held in a menu goes on to walk in the game. */
export function onPadPress(button: PadButton): boolean {
  wakeSound();
  notePadGesture();
  const way = wayOf(button);
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  if (button === 'Start') togglePause();
  else if (screen.value === 'playing') return false;
  else if (way) moveFocus(way, 'pad');
  else if (button === 'A') (document.activeElement as HTMLElement | null)?.click();
  else if (button !== 'B') return false;
  else if (dialog) dialog.close();
  else if (screen.value === 'workshop') attempt(showTitle());
  else goBack();
  return !way;
}
