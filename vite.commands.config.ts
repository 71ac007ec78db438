// Bundles the two commands, their worker and the library into build/. Each is built alone, so `maze-compiler` is
// one small file, and as CommonJS, which Node starts in less time than a maze takes to compile.
import { defineConfig, type EnvironmentOptions } from 'vite';
import manifest from './package.json' with { type: 'json' };

function bundle(name: string, entry: string): EnvironmentOptions {
  return {
    consumer: 'server',
    // The package's dependencies are those that find files beside their own, or are large and seldom needed.
    resolve: { noExternal: true, external: Object.keys(manifest.dependencies) },
    build: {
      outDir: 'build',
      emptyOutDir: false,
      emitAssets: true,
      target: 'node20',
      // Reading the file is a good part of the time that a small maze takes.
      minify: name === 'maze-compiler',
      rolldownOptions: {
        input: entry,
        // Else the tables of its formatter, which nothing here uses, are built at every start.
        treeshake: { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] },
        output: {
          format: 'cjs',
          strict: true,
          entryFileNames: `${name}.js`,
          codeSplitting: false,
          banner: name in manifest.bin ? '#!/usr/bin/env node' : undefined,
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
    compiler: bundle('maze-compiler', 'maze-compiler/cli/main.ts'),
    dedale: bundle('dedale', 'src/cli/main.ts'),
    worker: bundle('worker', 'src/cli/jobs/worker.ts'),
    library: bundle('library', 'src/lab/library.ts'),
  },
  builder: {
    async buildApp(builder) {
      const { compiler, dedale, worker, library } = builder.environments;
      await Promise.all([compiler, dedale, worker, library].map((each) => builder.build(each)));
    },
  },
});
