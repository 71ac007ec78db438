// Builds the service worker, and writes into it the list of the build's files.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const WORKER = 'service-worker.js';
const PAGE = 'index.html';

export function offlinePlugin(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    enforce: 'post',
    buildStart() {
      this.emitFile({ type: 'chunk', id: 'src/shell/offline/service-worker.ts', fileName: WORKER });
    },
    generateBundle(_, bundle) {
      const [worker, page] = [bundle[WORKER], bundle[PAGE]];
      if (worker.type !== 'chunk' || page.type !== 'asset')
        return this.error('the page or its worker is missing');
      const revision = createHash('sha256').update(page.source).digest('hex');
      const files = Object.keys(bundle)
        .filter((url) => url !== WORKER)
        .map((url) => ({ url, revision: url === PAGE ? revision : null }));
      worker.code = worker.code.replace('BUILT_FILES', JSON.stringify(files));
    },
  };
}
