// The best run under each record's id: its replay and its ghost. They share the browser's quota with the drafts'
// images, and are worth less: so they keep to a budget, give way to an image, and are lost without a word.
import type { Database } from './database.ts';

export interface BestRun {
  /** As the record keeps it. */
  readonly seconds: number;
  /** The fragment of its ghost's link. */
  readonly ghost: string;
  /** The replay's file, unless it was too large. */
  readonly replay?: Blob;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

/** In bytes: all of them together, and the largest replay. */
export const BUDGET = { all: 20e6, replay: 2e6 } as const;

const sizeOf = ({ ghost, replay }: BestRun): number => ghost.length + (replay?.size ?? 0);

export class BestRuns {
  private readonly database: Database<BestRun>;
  /** A run that is started again at once waits for the one just won. */
  private writing: Promise<unknown> = Promise.resolve();

  constructor(database: Database<BestRun>) {
    this.database = database;
  }

  get(id: string): Promise<BestRun | undefined> {
    return this.writing.then(() => this.database.get(id)).catch(() => undefined);
  }

  /** `improve` is given the run that is kept, and gives the one to keep in its place, if any. */
  offer(id: string, improve: (kept?: BestRun) => Promise<BestRun | undefined>): Promise<unknown> {
    return (this.writing = this.get(id)
      .then(improve)
      .then((run) => run && this.keep(id, run))
      .catch(() => {}));
  }

  /** Tries a write again and again while the browser is full, dropping the oldest run each time. */
  async makeRoomFor(write: () => Promise<void>): Promise<void> {
    try {
      await write();
    } catch (error) {
      const [oldest] = (error as Error | null)?.name === 'QuotaExceededError' ? await this.oldestFirst() : [];
      if (!oldest) throw error;
      await this.database.del(oldest[0]);
      await this.makeRoomFor(write);
    }
  }

  private async keep(id: string, run: BestRun): Promise<void> {
    const ghostAlone = { ...run, replay: undefined };
    await this.database
      .set(id, (run.replay?.size ?? 0) > BUDGET.replay ? ghostAlone : run)
      .catch(() => this.database.set(id, ghostAlone));
    let used = 0;
    for (const [key, each] of (await this.oldestFirst()).reverse())
      if ((used += sizeOf(each)) > BUDGET.all) await this.database.del(key);
  }

  private async oldestFirst(): Promise<[string, BestRun][]> {
    return (await this.database.entries()).sort(([, a], [, b]) => a.savedAt - b.savedAt);
  }
}
