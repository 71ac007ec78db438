// Sandboxes for one game after another, in Node. Starting QuickJS takes as long as a short game, so it is compiled
// once, and an agent that has left its instance as it found it gets the same one for its next game with as much memory.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { type AgentFile, scriptOf, type Side } from '../agent-file.ts';
import type { Minds } from '../bridge/host.ts';
import { Engine } from './engine.ts';
import { type Instance, startInstance } from './instance.ts';
import type { Pulse } from './pulse.ts';
import { memoryFor, mindIn } from './sandbox.ts';

let compiled: Promise<WebAssembly.Module> | undefined;
const spares: Partial<Record<Side, { file: AgentFile; megabytes: number; instance: Instance }>> = {};

export function compiledQuickJs(): Promise<WebAssembly.Module> {
  compiled ??= readFile(
    createRequire(import.meta.filename).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'),
  ).then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}

export interface Loan<Which extends Side> {
  readonly mind: Minds[Which];
  /** To be called once a game has ended with no forfeit. */
  readonly giveBack: () => void;
}

export async function lendSandbox<Which extends Side>(
  side: Which,
  file: AgentFile,
  maze: Maze,
  seed: number,
  pulse?: Pulse,
): Promise<Loan<Which>> {
  const script = await scriptOf(file);
  const megabytes = memoryFor(side, maze);
  const spare = spares[side];
  spares[side] = undefined;
  const instance =
    spare?.file === file && spare.megabytes === megabytes
      ? spare.instance
      : await startInstance(megabytes, await compiledQuickJs());
  const engine = new Engine(instance, pulse);
  return {
    mind: mindIn(engine, side, script, { file: file.name, maze, seed }),
    giveBack() {
      if (!instance.memory.hasGrown && engine.close()) spares[side] = { file, megabytes, instance };
    },
  };
}
