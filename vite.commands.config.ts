// Bundles the two commands into build/. Each is built alone, so `maze-compiler` is one small file.
import { defineConfig, type EnvironmentOptions } from 'vite';

function command(name: string, entry: string): EnvironmentOptions {
  return {
    consumer: 'server',
    // `open` finds its helper scripts beside its own files, so it cannot be bundled.
    resolve: { noExternal: true, external: ['open'] },
    build: {
      outDir: 'build',
      emptyOutDir: false,
      target: 'node20',
      rolldownOptions: {
        input: entry,
        output: { entryFileNames: `${name}.js`, codeSplitting: false, banner: '#!/usr/bin/env node' },
      },
    },
  };
}

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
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
