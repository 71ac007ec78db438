// Keeps a whole copy of one build, so that the game works offline after one visit.
//
// An update cannot mix files. A worker serves only its own build, page included; a new one installs
// all of its build or nothing; and it takes over only once every tab has closed.
import { clientsClaim } from 'workbox-core';
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

type Files = { url: string; revision: string | null }[];

/** Filled in by the build. */
declare const BUILT_FILES: Files;
/** `dedale export` declares these above this script: its pack's files, and its own page. */
declare const SITE_FILES: Files | undefined;

/** The address of the `dedale` command, whose page changes with the maze that it is given. */
const COMMAND_HOST = '127.0.0.1';

const storedPage = async (): Promise<Response> => (await matchPrecache('index.html')) ?? fetch('index.html');

if (location.hostname === COMMAND_HOST) {
  registerRoute(new NavigationRoute(({ request }) => fetch(request).catch(storedPage)));
}
const files = [...BUILT_FILES, ...(typeof SITE_FILES === 'undefined' ? [] : SITE_FILES)];
precacheAndRoute([...new Map(files.map((file) => [file.url, file])).values()], {
  ignoreURLParametersMatching: [/./],
});
// The very first visit is covered too, from the moment its copy is whole.
clientsClaim();
