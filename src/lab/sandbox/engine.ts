// One side's JavaScript, for one game. It runs calls within the limits on memory, depth and steps.
import {
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSRuntime,
  Scope,
  type VmCallResult,
} from 'quickjs-emscripten-core';
import { Breach } from '../offence.ts';
import type { Instance } from './instance.ts';
import { LONGEST_THOUGHT, type Pulse, STALLED } from './pulse.ts';

/** A step is a branch or a call. A body starts with the first number, and gains the second at each thought. */
const STEPS = { most: 10_000_000, perThought: 200_000 } as const;
/** QuickJS asks whether to go on once in so many steps. */
const STEPS_PER_POLL = 10_000;
/** Bytes. It holds some 900 calls, and runs out well before the stack of Node or a browser does. */
const STACK = 160 * 1024;

const LOOPED = `ran out of steps, as an endless loop does: the limit is ${STEPS.perThought / 1000},000 a thought, or ${STEPS.most / 1e6} million at once`;

/** The steps that one body has left. */
export class Budget {
  steps: number = STEPS.most;

  renew(): void {
    this.steps = Math.min(STEPS.most, this.steps + STEPS.perThought);
  }
}

export class Engine {
  readonly runtime: QuickJSRuntime;
  /** Holds what lasts as long as the game. */
  readonly scope = new Scope();
  private readonly memory: Instance['memory'];
  private readonly hoarded: string;
  private readonly pulse: Pulse | undefined;
  private budget = new Budget();
  private startedAt = 0;
  private depth = 0;
  private shared: { readonly text: string; readonly handle: QuickJSHandle } | undefined;
  /** The first rule that was broken. Catching an error does not mend it. */
  private breach: string | undefined;

  constructor({ quickJs, memory, megabytes }: Instance, pulse?: Pulse) {
    const runtime = this.scope.manage(quickJs.newRuntime());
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

  /** A text that many bodies are given in turn is copied in only once. */
  share(context: QuickJSContext, text: string): QuickJSHandle {
    if (this.shared?.text !== text) {
      this.shared?.handle.dispose();
      this.shared = { text, handle: context.newString(text) };
    }
    return this.shared.handle;
  }

  /** Frees all that it holds, and says whether its instance is fit for another. Dropping both does as well. */
  close(): boolean {
    try {
      this.shared?.handle.dispose();
      this.scope.dispose();
      return true;
    } catch {
      return false;
    }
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
