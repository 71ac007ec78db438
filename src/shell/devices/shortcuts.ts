// The keys and pad buttons that belong to the shell: start, pause, restart, back, and menu movement.
import type { PadButton } from '../../platform/input/gamepad.ts';
import { isShortcut } from '../../platform/input/keyboard.ts';
import { type Flow, isReplay, isRun, type Phase, placeShown } from '../flow/flow.ts';
import { moveFocus, type Way } from '../menus/focus.ts';
import type { Navigation } from '../navigation.ts';
import type { Shell } from '../shell.ts';

/** Keys that do not start a game from its controls card. */
const NOT_A_START = /^(Tab|Escape|Shift|CapsLock|F\d+)$/;

const wayOf = (name: string): Way | undefined =>
  /^(?:Arrow|Dpad|Stick)(\w+)$/.exec(name)?.[1] as Way | undefined;

function phaseOf(flow: Flow): Phase['name'] | undefined {
  const place = placeShown(flow);
  return isRun(place) ? place.phase.name : undefined;
}

function togglePause({ flow, send }: Navigation): void {
  send({ type: phaseOf(flow.value) === 'playing' ? 'pause' : 'play' });
}

/** Gives up the innermost thing that is open: a rebinding, a dialog, or the place. */
function cancel({ send }: Navigation): void {
  const awaited = document.querySelector<HTMLElement>('[data-awaited=true]');
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  if (awaited) awaited.click();
  else if (dialog) dialog.close();
  else send({ type: 'cancel' });
}

/** Returns whether the key was the shell's. */
function handleKey(shell: Shell, { code, key, repeat, target }: KeyboardEvent): boolean {
  const { flow, send, runs } = shell;
  const place = placeShown(flow.value);
  const phase = phaseOf(flow.value);
  const way = wayOf(code);
  const isOnButton = target instanceof HTMLButtonElement;

  if (way && phase !== 'playing' && phase !== 'ready') return moveFocus(way, 'keyboard');
  if (repeat || (isOnButton && (code === 'Space' || key === 'Enter'))) return false;

  if (code === 'F2' && flow.value.places.some(({ kind }) => kind === 'workshop')) send({ type: 'edit' });
  else if (code === 'Escape') cancel(shell);
  else if (isRun(place) && phase === 'ready' && !NOT_A_START.test(key)) {
    send({ type: 'play' });
    // The key that starts a game does nothing else, unless it is to set off walking.
    return runs.of(place)?.input.useOf(code) !== 'steers';
  } else if (code === 'KeyP' && phase) togglePause(shell);
  // A click beside the card takes the focus off its main button.
  else if ((code === 'Space' || key === 'Enter') && phase === 'ended')
    document.querySelector<HTMLElement>('.panel .primary')?.click();
  else return false;
  return true;
}

export function onKeyDown(shell: Shell, event: KeyboardEvent): void {
  if (event.defaultPrevented || isShortcut(event) || placeShown(shell.flow.value).kind === 'workshop') return;
  if (handleKey(shell, event)) event.preventDefault();
}

/** Returns whether the press was spent. A stick held in a menu goes on to walk in the game. */
export function onPadPress(navigation: Navigation, button: PadButton, isAdmitted: boolean): boolean {
  const way = wayOf(button);
  if (!isAdmitted) return !way;
  if (button === 'Start') togglePause(navigation);
  else if (button === 'B' && isReplay(placeShown(navigation.flow.value))) cancel(navigation);
  else if (phaseOf(navigation.flow.value) === 'playing') return false;
  else if (way) moveFocus(way, 'pad');
  else if (button === 'A') (document.activeElement as HTMLElement | null)?.click();
  else if (button === 'B') cancel(navigation);
  else return false;
  return !way;
}
