// Listens to the keyboard and the mouse while a game is being played.
import { isPointerLocked } from './pointer-lock.ts';
import { device, releaseAll, setSource, turn } from './sources.ts';

const RADIANS_PER_PIXEL = 0.0022;

export const mouseSource = (event: MouseEvent): string => `Mouse${event.button}`;
export const wheelSource = (event: WheelEvent): string => (event.deltaY < 0 ? 'WheelUp' : 'WheelDown');

/** Whether a key belongs to the browser, as part of a shortcut. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** `isBound` says whether the game now being played uses a key. It is false for all in a menu. */
export function listenToKeyboardAndMouse(surface: HTMLElement, isBound: (source: string) => boolean): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || isShortcut(event) || !isBound(event.code)) return;
    event.preventDefault();
    setSource(event.code, 1);
  });
  addEventListener('keydown', () => (device.value = 'keyboard'), { capture: true });
  // macOS reports no release of the keys that go up while Command is down.
  addEventListener('keyup', (event) => (event.key === 'Meta' ? releaseAll() : setSource(event.code, 0)));
  const notePointer = (event: PointerEvent): void => {
    device.value = event.pointerType === 'mouse' ? 'keyboard' : 'touch';
  };
  addEventListener('pointerdown', notePointer, { capture: true });

  // Mouse events, since pointer events report only the first of several buttons held together.
  surface.addEventListener(
    'mousedown',
    (event) => isBound(mouseSource(event)) && setSource(mouseSource(event), 1),
  );
  addEventListener('mouseup', (event) => {
    // The side buttons would go back in the browser's history.
    if (isBound(mouseSource(event))) event.preventDefault();
    setSource(mouseSource(event), 0);
  });
  addEventListener('mousemove', (event) => {
    if (isPointerLocked()) turn(event.movementX * RADIANS_PER_PIXEL, -event.movementY * RADIANS_PER_PIXEL);
  });
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  surface.addEventListener(
    'wheel',
    (event) => {
      if (event.deltaY === 0) return;
      setSource(wheelSource(event), 1);
      setSource(wheelSource(event), 0);
    },
    { passive: true },
  );
}
