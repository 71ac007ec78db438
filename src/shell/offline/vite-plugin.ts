// Builds the service worker with the list of the build's files, and the manifest that lets the game be installed.
import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
import { isScripted } from '../../labyrinth/view/actors/model-format.ts';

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

/** What Babylon loads on demand, and we never ask for: shaders for WebGPU, and a second kind of material. */
const NEVER_RUN = /ShadersWGSL|openpbr/i;
/** What is loaded only for a model that our scripts did not build. */
const FOR_IMPORTED_MODELS = /imported-model|@babylonjs\/.*(pbrMaterial|animation)/i;
/** What only a game with an agent loads. Most players never meet one. */
const FOR_AGENTS = /src\/labyrinth\/minds\.ts$|sucrase|\.wasm$/;

/** The files that the page can come to fetch. */
function filesInUse(bundle: Rolldown.OutputBundle): string[] {
  const files = Object.values(bundle);
  const hasImportedModel = files.some(
    (file) =>
      file.type === 'asset' && file.fileName.endsWith('.glb') && !isScripted(Buffer.from(file.source)),
  );
  const unused = hasImportedModel ? [NEVER_RUN, FOR_AGENTS] : [NEVER_RUN, FOR_AGENTS, FOR_IMPORTED_MODELS];
  const isUsed = (file: (typeof files)[number]): boolean =>
    file.type === 'asset'
      ? !FOR_AGENTS.test(file.fileName)
      : !unused.some((pattern) => pattern.test(file.facadeModuleId ?? ''));
  // A set's loop also visits what is added on the way.
  const used = new Set(files.filter((file) => (file.type === 'asset' ? isUsed(file) : file.isEntry)));
  for (const file of used) {
    if (file.type === 'asset') continue;
    for (const name of file.imports) used.add(bundle[name]);
    for (const name of file.dynamicImports) if (isUsed(bundle[name])) used.add(bundle[name]);
  }
  return [...used].map(({ fileName }) => fileName);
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
      const files = filesInUse(bundle)
        .filter((url) => url !== WORKER)
        .map((url) => ({ url, revision: url === PAGE ? revision : null }));
      const icon = Object.keys(bundle).find((url) => url.includes('/emblem-'));
      this.emitFile({ type: 'asset', fileName: MANIFEST, source: manifestWith(icon) });
      worker.code = worker.code.replace('BUILT_FILES', JSON.stringify(files));
    },
  };
}
