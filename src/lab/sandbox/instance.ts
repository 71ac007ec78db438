// One QuickJS, in a WebAssembly instance with a memory of its own. It serves one agent, so nothing that the agent
// does to it can reach another.
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule } from 'quickjs-emscripten-core';

const PAGES_PER_MB = 16;
/** The memory that this build of QuickJS must start with, the most that it can address, and what it takes itself. */
const MB = { least: 16, most: 2048, own: 6 } as const;
/** It asks for this many times what it has, whenever it needs more. */
const GROWTH = 1.2;

/** QuickJS's own limit counts no bytes in WebAssembly, so the memory itself is capped. */
class CappedMemory extends WebAssembly.Memory {
  hasGrown = false;
  isSpent = false;

  override grow(pages: number): number {
    this.hasGrown = true;
    try {
      return super.grow(pages);
    } catch (error) {
      this.isSpent = true;
      throw error;
    }
  }
}

export interface Instance {
  readonly quickJs: QuickJSWASMModule;
  readonly memory: CappedMemory;
  readonly megabytes: number;
}

/** `wasmModule` is QuickJS, compiled once for many instances. */
export async function startInstance(wanted: number, wasmModule?: WebAssembly.Module): Promise<Instance> {
  // Not a static import: in the commands' CommonJS, that would give the whole module for its default.
  const { default: variant } = await import('@jitl/quickjs-wasmfile-release-sync');
  const megabytes = Math.min(MB.most, wanted);
  const most = Math.min(MB.most, Math.ceil(GROWTH * (megabytes + MB.own)));
  const memory = new CappedMemory({ initial: MB.least * PAGES_PER_MB, maximum: most * PAGES_PER_MB });
  const options = { wasmMemory: memory, wasmModule };
  return { quickJs: await newQuickJSWASMModuleFromVariant(newVariant(variant, options)), memory, megabytes };
}
