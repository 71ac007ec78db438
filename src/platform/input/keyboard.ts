// Listens to the keyboard while a game is being played.
import type { Bindings } from './bindings.ts';
import type { Sources } from './sources.ts';

/** Whether a key belongs to the browser, as part of a shortcut. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** `playing` gives the bindings of the game now being played, and nothing in a menu. */
export function listenToKeyboard(sources: Sources, playing: () => Bindings | undefined): void {
  addEventListener('keydown', (event) => {
    const use = event.defaultPrevented || isShortcut(event) ? undefined : playing()?.useOf(event.code);
    if (!use) return;
    event.preventDefault();
    // A key that was already down when play began may steer, and nothing else.
    if (!event.repeat || use === 'steers') sources.set(event.code, 1);
  });
  // macOS reports no release of the keys that go up while Command is down.
  addEventListener('keyup', ({ key, code }) =>
    key === 'Meta' ? sources.releaseAll() : sources.set(code, 0),
  );
}
