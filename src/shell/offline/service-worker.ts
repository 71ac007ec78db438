// Keeps a whole copy of one build, so that the game works offline after one visit.
//
// An update cannot mix files. A worker serves only its own build, page included; a new one installs
// all of its build or nothing; and it takes over only once every tab has closed.
import { clientsClaim } from 'workbox-core';
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** Filled in by the build. */
declare const BUILT_FILES: { url: string; revision: string | null }[];

/** The address of the `dedale` command, whose page changes with the maze that it is given. */
const COMMAND_HOST = '127.0.0.1';

const storedPage = async (): Promise<Response> => (await matchPrecache('index.html')) ?? fetch('index.html');

if (location.hostname === COMMAND_HOST) {
  registerRoute(new NavigationRoute(({ request }) => fetch(request).catch(storedPage)));
}
precacheAndRoute(BUILT_FILES, { ignoreURLParametersMatching: [/./] });
// The very first visit is covered too, from the moment its copy is whole.
clientsClaim();
