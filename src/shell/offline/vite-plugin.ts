// Builds the service worker with the list of the build's files, and the manifest that lets the game be installed.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const WORKER = 'service-worker.js';
const PAGE = 'index.html';
const MANIFEST = 'manifest.webmanifest';

/** Safari evicts nothing from a site that has been added to the home screen. */
function manifestWith(icon: string | undefined): string {
  return JSON.stringify({
    name: 'Dédale',
    start_url: '.',
    display: 'standalone',
    background_color: '#120c0a',
    theme_color: '#120c0a',
    icons: [{ src: icon, sizes: 'any', type: 'image/svg+xml' }],
  });
}

export function offlinePlugin(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    enforce: 'post',
    buildStart() {
      this.emitFile({ type: 'chunk', id: 'src/shell/offline/service-worker.ts', fileName: WORKER });
    },
    transformIndexHtml: () => [{ tag: 'link', attrs: { rel: 'manifest', href: MANIFEST }, injectTo: 'head' }],
    generateBundle(_, bundle) {
      const [worker, page] = [bundle[WORKER], bundle[PAGE]];
      if (worker.type !== 'chunk' || page.type !== 'asset')
        return this.error('the page or its worker is missing');
      const revision = createHash('sha256').update(page.source).digest('hex');
      const files = Object.keys(bundle)
        .filter((url) => url !== WORKER)
        .map((url) => ({ url, revision: url === PAGE ? revision : null }));
      const icon = Object.keys(bundle).find((url) => url.includes('/emblem-'));
      this.emitFile({ type: 'asset', fileName: MANIFEST, source: manifestWith(icon) });
      worker.code = worker.code.replace('BUILT_FILES', JSON.stringify(files));
    },
  };
}
