// Starts the service worker that keeps the game for offline play.
import { type ReadonlySignal, signal } from '@preact/signals';

/** Its download waits, so as not to compete with the first game's. */
const DELAY_MS = 3000;

/** The signal turns true once the whole game is stored. */
export function keepForOffline(): ReadonlySignal<boolean> {
  const isReady = signal(false);
  async function register(): Promise<void> {
    try {
      await navigator.serviceWorker.register('service-worker.js');
      await navigator.serviceWorker.ready;
      isReady.value = true;
    } catch {
      // Insecure pages and sandboxed frames have no service workers. The game still plays online.
    }
  }
  if (import.meta.env.PROD) setTimeout(register, DELAY_MS);
  return isReady;
}
