// What one tab remembers across a reload, and shares with no other.
import { type Signal, signal } from '@preact/signals';

/** A signal that starts from the value that it last had in this tab, or else from nothing. */
export function tabSignal(name: string): Signal<string> {
  const key = `dedale/workshop/${name}`;
  const kept = signal('');
  function withStorage(use: (storage: Storage) => void): void {
    try {
      use(sessionStorage);
    } catch {
      // A sandboxed frame has none, and then forgets.
    }
  }
  withStorage((storage) => (kept.value = storage.getItem(key) ?? ''));
  kept.subscribe((value) => withStorage((storage) => storage.setItem(key, value)));
  return kept;
}
