// Bundles the two commands into build/. Each is built alone, so `maze-compiler` is one small file,
// and as CommonJS, which Node starts in less time than a maze takes to compile.
import { defineConfig, type EnvironmentOptions } from 'vite';

function command(name: string, entry: string): EnvironmentOptions {
  return {
    consumer: 'server',
    // `open` finds its helper scripts beside its own files, so it cannot be bundled.
    resolve: { noExternal: true, external: ['open'] },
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
          banner: '#!/usr/bin/env node',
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
    compiler: command('maze-compiler', 'maze-compiler/cli/main.ts'),
    dedale: command('dedale', 'src/cli/main.ts'),
  },
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.compiler);
      await builder.build(builder.environments.dedale);
    },
  },
});
