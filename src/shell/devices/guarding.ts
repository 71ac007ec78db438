// Puts the input guard in front of the page's own listeners.
import { computed } from '@preact/signals';
import { isShortcut } from '../../platform/input/keyboard.ts';
import { type Flow, isRun, placeShown } from '../flow/flow.ts';
import type { Navigation } from '../navigation.ts';
import type { InputGuard, ScreenKind } from './input-guard.ts';

function kindOf(flow: Flow): ScreenKind {
  const place = placeShown(flow);
  if (place.kind === 'error') return place.failure.cause === 'agent' ? 'result' : 'card';
  if (!isRun(place)) return 'page';
  const { name } = place.phase;
  return name === 'playing' ? 'game' : name === 'ended' ? 'result' : 'card';
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardInput(guard: InputGuard, { flow }: Navigation): void {
  const screenName = computed(() => {
    const place = placeShown(flow.value);
    return isRun(place) ? `${place.id} ${place.phase.name}` : place.kind;
  });
  screenName.subscribe(() => guard.show(kindOf(flow.peek()), performance.now()));

  const capture = { capture: true };
  addEventListener(
    'keydown',
    (event) => {
      const { code, repeat, timeStamp } = event;
      const isAdmitted = repeat ? guard.admits(code) : guard.press(code, timeStamp);
      if (!isAdmitted && !isShortcut(event)) swallow(event);
    },
    capture,
  );
  // Space presses a button as it comes up.
  addEventListener('keyup', (event) => guard.admits(event.code) || event.preventDefault(), capture);
  let dialog: Element | null = null;
  addEventListener(
    'pointerdown',
    (event) => {
      const before = dialog;
      dialog = document.querySelector('dialog[open]');
      if (dialog !== before) guard.doubtPointer();
      if (!guard.point(event.clientX, event.clientY, event.timeStamp)) swallow(event);
    },
    capture,
  );
  // A click that a key, a pad or a screen reader makes has no `detail`, or no pointer.
  addEventListener(
    'click',
    (event) => event.detail === 0 || event.pointerType === '' || guard.admits() || swallow(event),
    capture,
  );
}
