// Keeps one entry of the browser's history for each place, and tells the flow of Back and Forward.
import { addressesOf, linkIn } from './flow/address.ts';
import type { Navigation } from './navigation.ts';

export function followHistory({ flow, send }: Navigation): void {
  const depthShown = (): number | undefined => history.state?.depth;
  /** Which of our entries the browser is on. After a reload, those before it are still there. */
  let depth = depthShown() ?? 0;
  /** The entry that the browser is on its way to. It can do nothing else meanwhile. */
  let awaited: number | undefined;

  /**
   * After a Back that only paused a game, the entry is still there to go forward to. Pushing another,
   * with no gesture, would make Chrome's Back skip the whole site.
   */
  function catchUp(hasEntriesAhead: boolean): void {
    if (awaited !== undefined) return;
    const addresses = addressesOf(flow.peek(), new URL(location.href));
    const wanted = addresses.length - 1;
    if (wanted < depth || (wanted > depth && hasEntriesAhead)) {
      awaited = wanted;
      return history.go(wanted - depth);
    }
    // Safari allows only so many writes in a few seconds.
    if (addresses[depth] !== location.href || depthShown() !== depth)
      history.replaceState({ depth }, '', addresses[depth]);
    while (depth < wanted) history.pushState({ depth: ++depth }, '', addresses[depth]);
  }

  addEventListener('popstate', () => {
    // An entry that is not ours is new: someone has put a fragment in the address bar.
    const link = depthShown() === undefined && linkIn(new URL(location.href));
    const steps = (depthShown() ?? depth) - depth;
    depth = depthShown() ?? depth + 1;
    if (!link) history.replaceState({ depth }, '');
    const isOurs = depth === awaited;
    awaited = depth;
    if (link) send({ type: 'open', level: link });
    else if (!isOurs) send({ type: 'browse', steps });
    awaited = undefined;
    catchUp(!isOurs && steps < 0);
  });
  flow.subscribe(() => catchUp(false));
}
