// Listens to the mouse while a game is being played: under pointer lock, or else by dragging.
import { length } from '../../core/math.ts';
import type { PointerLock } from './pointer-lock.ts';
import type { Sources } from './sources.ts';
import { WheelSteps } from './wheel.ts';

/** A drag has only the window to move in, so it turns faster. */
const RADIANS_PER_PIXEL = { locked: 0.0022, dragged: 0.005 };
/** A press that travels less than this many pixels is a click, and no drag. */
const CLICK_TRAVEL = 5;

export const mouseSource = (event: MouseEvent): string => `Mouse${event.button}`;

/** `isBound` says whether the game now being played uses a button. It is false for all in a menu. */
export function listenToMouse(
  surface: HTMLElement,
  sources: Sources,
  lock: PointerLock,
  isBound: (source: string) => boolean,
): void {
  const wheel = new WheelSteps();
  const looksByDragging = (): boolean => lock.state.value === 'refused' || lock.state.value === 'absent';
  let drag: { last: MouseEvent; travel: number } | undefined;

  // Mouse events, since pointer events report only the first of several buttons held together.
  surface.addEventListener('mousedown', (event) => {
    if (event.button === 0 && looksByDragging()) drag = { last: event, travel: 0 };
    // The click that captures the mouse does nothing else.
    else if (lock.state.value !== 'free' && isBound(mouseSource(event))) sources.set(mouseSource(event), 1);
    lock.request();
  });
  addEventListener('mouseup', (event) => {
    // The side buttons would go back in the browser's history.
    if (isBound(mouseSource(event))) event.preventDefault();
    sources.set(mouseSource(event), 0);
    if (event.button !== 0) return;
    if (drag && drag.travel < CLICK_TRAVEL && looksByDragging()) sources.tap(mouseSource(event));
    drag = undefined;
  });
  addEventListener('mousemove', (event) => {
    if (lock.state.value === 'held') {
      sources.turn(event.movementX * RADIANS_PER_PIXEL.locked, -event.movementY * RADIANS_PER_PIXEL.locked);
    } else if (drag) {
      const [right, down] = [event.clientX - drag.last.clientX, event.clientY - drag.last.clientY];
      drag = { last: event, travel: drag.travel + length(right, down) };
      sources.turn(right * RADIANS_PER_PIXEL.dragged, -down * RADIANS_PER_PIXEL.dragged);
    }
  });
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  surface.addEventListener(
    'wheel',
    (event) => {
      const step = wheel.read(event);
      if (step) sources.tap(step);
    },
    { passive: true },
  );
}
