// Builds the static site into dist/.
import { defineConfig } from 'vite';
import { offlinePlugin } from './src/shell/offline/vite-plugin.ts';

export default defineConfig({
  // Relative URLs, so that the site works under any sub-path.
  base: './',
  assetsInclude: ['**/*.glb'],
  plugins: [offlinePlugin()],
  logLevel: 'warn',
  build: {
    target: 'es2023',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    // V8 builds a `const` into the code that uses it, and reads a `var` each time.
    rolldownOptions: { output: { topLevelVar: false } },
  },
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
});
