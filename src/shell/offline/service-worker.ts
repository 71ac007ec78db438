// Keeps a whole copy of one build, so that the game works offline after one visit.
//
// An update cannot mix files. Every file but the page has its content's hash in its name; a new
// worker installs all of its build or nothing; and it takes over only once every tab has closed.
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** Filled in by the build. */
declare const BUILT_FILES: { url: string; revision: string | null }[];

/** A network slower than this counts as none. */
const PAGE_TIMEOUT_MS = 4000;

/** The page is asked for first, so that an update shows at once. */
async function fetchPage({ request }: { request: Request }): Promise<Response> {
  try {
    return await fetch(request, { signal: AbortSignal.timeout(PAGE_TIMEOUT_MS) });
  } catch {
    return (await matchPrecache('index.html')) ?? Response.error();
  }
}

registerRoute(new NavigationRoute(fetchPage));
precacheAndRoute(BUILT_FILES);
