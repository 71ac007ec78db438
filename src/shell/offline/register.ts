// Starts the service worker that keeps the game for offline play.

/** Its download waits, so as not to compete with the first game's. */
const DELAY_MS = 3000;

export function keepForOffline(): void {
  if (!import.meta.env.PROD) return;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register('service-worker.js');
    } catch {
      // Insecure pages and sandboxed frames have no service workers. The game still plays online.
    }
  }, DELAY_MS);
}
