// Shares games out among threads. A game depends on nothing but its fixture and its seed, so neither the number of
// threads nor their order changes a result.
import { once } from 'node:events';
import { join } from 'node:path';
import type { Tinypool } from 'tinypool';
import { type Side, SIDES } from '../../lab/agent-file.ts';
import { Forfeit } from '../../lab/forfeit.ts';
import { forfeited, type Played, resultOf } from '../../lab/result.ts';
import { Pulse, STALLED } from '../../lab/sandbox/pulse.ts';
import type { Fixture, Stock, Task, Wants } from './tasks.ts';

/** In milliseconds. */
const AN_HOUR = 3_600_000;

/** With this much room for young objects, a whole game comes and goes in it, which saves a tenth of its time. */
const HEAP = { maxYoungGenerationSizeMb: 192 } as const;

export class Jobs {
  private readonly stock: Stock;
  private readonly count: number;
  /** Trusted code has none: it runs on the main thread, where a debugger attaches. */
  private readonly pool: Tinypool | undefined;
  private readonly interruption = new AbortController();

  /** Lends jobs to `work`, and then ends them. */
  static async use<Result>(
    stock: Stock,
    count: number,
    work: (jobs: Jobs) => Promise<Result>,
  ): Promise<Result> {
    if (stock.trust) return work(new Jobs(stock, 1));
    const { Tinypool } = await import('tinypool');
    // This code runs from the bundle, in build/.
    const filename = join(import.meta.dirname, 'worker.js');
    // A thread is started only once there is work for it, and then stays, since it takes seconds to reach its speed.
    const threads = { minThreads: 0, maxThreads: count, idleTimeout: AN_HOUR };
    const jobs = new Jobs(
      stock,
      count,
      new Tinypool({ filename, ...threads, workerData: stock, resourceLimits: HEAP }),
    );
    const interrupt = (): void => jobs.interruption.abort();
    process.once('SIGINT', interrupt);
    try {
      return await work(jobs);
    } finally {
      process.off('SIGINT', interrupt);
      await jobs.pool?.destroy();
    }
  }

  private constructor(stock: Stock, count: number, pool?: Tinypool) {
    this.stock = stock;
    this.count = count;
    this.pool = pool;
  }

  /** By Ctrl+C. */
  get isInterrupted(): boolean {
    return this.interruption.signal.aborted;
  }

  /** Calls `work` with each number below `total`, in order, on whichever job is free. Ctrl+C ends it at once. */
  async share(total: number, work: (index: number) => Promise<void>): Promise<void> {
    if (this.isInterrupted) return;
    let next = 0;
    const lane = async (): Promise<void> => {
      while (next < total && !this.isInterrupted) await work(next++);
    };
    await Promise.race([
      Promise.all(Array.from({ length: this.count }, lane)),
      once(this.interruption.signal, 'abort'),
    ]);
  }

  async play(fixture: Fixture, seed: number, wants: Wants): Promise<Played> {
    const minds = [fixture.hunter, fixture.guardians];
    const result = await this.run((pulses) => ({ fixture, seed, wants, pulses }), minds);
    return result instanceof Forfeit ? forfeited(resultOf(seed), result) : (result as Played);
  }

  async sidesOf(agent: number): Promise<Side[]> {
    const result = await this.run((pulses) => ({ agent, pulses }), [agent]);
    return result instanceof Forfeit ? [] : (result as Side[]);
  }

  /** Where one of `minds` stalls, its thread is ended, and the pool starts another. */
  private async run(taskWith: (pulses: Int32Array[]) => Task, minds: readonly unknown[]): Promise<unknown> {
    if (!this.pool) return (await import('./tasks.ts')).perform(this.stock, taskWith([]));
    const stall = new AbortController();
    const pulses = minds.map(() => new Int32Array(new SharedArrayBuffer(4)));
    const watches = minds.map((mind, side) => {
      if (typeof mind !== 'number') return undefined;
      const file = this.stock.agents[mind].name;
      return new Pulse(pulses[side]).watch(() =>
        stall.abort(new Forfeit({ file, body: `the ${SIDES[side]}`, cause: STALLED })),
      );
    });
    try {
      return await this.pool.run(taskWith(pulses), { signal: stall.signal });
    } catch (error) {
      if (stall.signal.aborted) return stall.signal.reason;
      throw error;
    } finally {
      for (const stop of watches) stop?.();
    }
  }
}
