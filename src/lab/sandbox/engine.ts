// One QuickJS, in a WebAssembly instance of its own, which is thrown away with its game. So nothing that an agent
// does to it can reach another game. It runs calls within the limits on memory, depth and steps.
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSRuntime,
  type VmCallResult,
} from 'quickjs-emscripten-core';
import { Breach } from '../forfeit.ts';
import { LONGEST_THOUGHT, type Pulse, STALLED } from './pulse.ts';

/** A step is a branch or a call. A body starts with the first number, and gains the second at each thought. */
const STEPS = { most: 10_000_000, perThought: 200_000 } as const;
/** QuickJS asks whether to go on once in so many steps. */
const STEPS_PER_POLL = 10_000;
/** Bytes. It holds some 900 calls, and runs out well before the stack of Node or a browser does. */
const STACK = 160 * 1024;
const PAGES_PER_MB = 16;
/** The memory that this build of QuickJS must start with, and the most that it can address. */
const MB = { least: 16, most: 2048 } as const;

const LOOPED = `ran out of steps, as an endless loop does: the limit is ${STEPS.perThought / 1000},000 a thought, or ${STEPS.most / 1e6} million at once`;

export interface Hosting {
  /** QuickJS, compiled once for many games. */
  readonly compiled?: WebAssembly.Module;
  readonly pulse?: Pulse;
}

/** The steps that one body has left. */
export class Budget {
  steps: number = STEPS.most;

  renew(): void {
    this.steps = Math.min(STEPS.most, this.steps + STEPS.perThought);
  }
}

/** QuickJS's own limit counts no bytes in WebAssembly, so the memory itself is capped. */
class CappedMemory extends WebAssembly.Memory {
  isSpent = false;

  override grow(pages: number): number {
    try {
      return super.grow(pages);
    } catch (error) {
      this.isSpent = true;
      throw error;
    }
  }
}

export class Engine {
  readonly runtime: QuickJSRuntime;
  private readonly memory: CappedMemory;
  private readonly hoarded: string;
  private readonly pulse: Pulse | undefined;
  private budget = new Budget();
  private startedAt = 0;
  private depth = 0;
  /** The first rule that was broken. Catching an error does not mend it. */
  private breach: string | undefined;

  static async start(megabytes: number, { compiled, pulse }: Hosting): Promise<Engine> {
    // Not a static import: in the commands' CommonJS, that would give the whole module for its default.
    const { default: variant } = await import('@jitl/quickjs-wasmfile-release-sync');
    const cap = Math.min(MB.most, Math.ceil(megabytes));
    const wasmMemory = new CappedMemory({ initial: MB.least * PAGES_PER_MB, maximum: cap * PAGES_PER_MB });
    const quickJs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmMemory, wasmModule: compiled }),
    );
    return new Engine(quickJs.newRuntime(), wasmMemory, cap, pulse);
  }

  private constructor(runtime: QuickJSRuntime, memory: CappedMemory, megabytes: number, pulse?: Pulse) {
    this.runtime = runtime;
    this.memory = memory;
    this.pulse = pulse;
    this.hoarded = `ran out of memory: the limit is ${megabytes} MB`;
    runtime.setMaxStackSize(STACK);
    runtime.setInterruptHandler(() => this.mustStop());
    runtime.setModuleLoader((name) => {
      this.breach ??= `imported '${name}', but an agent is one file, and can import only types`;
      return { error: new Error(this.breach) };
    });
  }

  /** Makes a call on a body's budget, lets its promises settle, and returns its value or throws. */
  run(context: QuickJSContext, budget: Budget, call: () => VmCallResult<QuickJSHandle>): QuickJSHandle {
    const isOutermost = this.depth++ === 0;
    if (isOutermost) {
      this.budget = budget;
      this.startedAt = 0;
      this.pulse?.beat();
    }
    try {
      const result = call();
      if (isOutermost && !result.error && this.runtime.hasPendingJob())
        this.runtime.executePendingJobs().dispose();
      if (budget.steps < 0) this.breach ??= LOOPED;
      if (result.error || this.breach || this.memory.isSpent) throw this.errorOf(context, result.error);
      return result.value;
    } finally {
      this.depth--;
      if (isOutermost) this.pulse?.rest();
    }
  }

  /** What was thrown, as the host's own error, with the agent's stack. */
  errorOf(context: QuickJSContext, thrown: QuickJSHandle | undefined): unknown {
    const breach = this.breach ?? (this.memory.isSpent ? this.hoarded : undefined);
    // Reading an error takes calls of its own.
    this.breach = undefined;
    this.budget = new Budget();
    this.runtime.setMaxStackSize(STACK);
    const value: unknown = thrown && context.dump(thrown);
    const { name = '', message = JSON.stringify(value), stack = '' } = Object(value) as Partial<Error>;
    const cause = breach ?? (/^(?:out of memory|string too long)$/.test(message) ? this.hoarded : undefined);
    this.breach = cause;
    return Object.assign(cause ? new Breach(cause) : new Error(message), { name, stack });
  }

  private mustStop(): boolean {
    // An async function swallows the interruption, so from the second on, no call finds room to start.
    if (this.breach) this.runtime.setMaxStackSize(1);
    if (this.memory.isSpent) this.breach ??= this.hoarded;
    if ((this.budget.steps -= STEPS_PER_POLL) < 0) this.breach ??= LOOPED;
    // A built-in function, such as a sort, is one step however long it takes.
    this.startedAt ||= performance.now();
    if (performance.now() - this.startedAt > 1000 * LONGEST_THOUGHT) this.breach ??= STALLED;
    return this.breach !== undefined;
  }
}
