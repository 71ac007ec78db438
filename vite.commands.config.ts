// Bundles the two commands, their worker and the library into build/, as CommonJS, which Node starts sooner.
// `maze-compiler` is one small file. The rest share their chunks, and each loads only those that it uses.
import { defineConfig, type EnvironmentOptions } from 'vite';
import manifest from './package.json' with { type: 'json' };

function bundle(input: Record<string, string>, isFirst = false): EnvironmentOptions {
  return {
    consumer: 'server',
    // The package's dependencies are those that find files beside their own, or are large and seldom needed.
    resolve: { noExternal: true, external: Object.keys(manifest.dependencies) },
    build: {
      outDir: 'build',
      emptyOutDir: isFirst,
      emitAssets: true,
      target: 'node20',
      // Reading the file is a good part of the time that a small maze takes.
      minify: 'maze-compiler' in input,
      rolldownOptions: {
        input,
        // No chunk may require an entry, which would run its command.
        preserveEntrySignatures: 'strict',
        // Else the tables of its formatter, which nothing here uses, are built at every start.
        treeshake: { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] },
        output: {
          format: 'cjs',
          strict: true,
          // V8 builds a `const` into the code that uses it, and reads a `var` each time: 8% of the rules' speed.
          topLevelVar: false,
          comments: false,
          entryFileNames: '[name].js',
          // Beside the entries, from where the code finds the rest of the package.
          chunkFileNames: 'chunk-[name].js',
          banner: ({ isEntry, name }) => (isEntry && name in manifest.bin ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  };
}

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  plugins: [
    {
      name: 'mark-as-commonjs',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
      },
    },
  ],
  environments: {
    compiler: bundle({ 'maze-compiler': 'maze-compiler/cli/main.ts' }, true),
    dedale: bundle({
      dedale: 'src/cli/main.ts',
      worker: 'src/cli/jobs/worker.ts',
      library: 'src/lab/library.ts',
    }),
  },
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.compiler);
      await builder.build(builder.environments.dedale);
    },
  },
});
