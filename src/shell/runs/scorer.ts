// The one place where a run's results go into the save. A descent, which outlasts its runs, has its own keeper.
import type { GameReport } from '../../platform/game.ts';
import type { BestRun } from '../../platform/save/best-runs.ts';
import { mergeResults } from '../../platform/save/merge.ts';
import type { Save } from '../../platform/save/save.ts';
import type { Settings } from '../../platform/settings.ts';
import { agentsOn } from '../flow/agents.ts';
import type { Run } from '../flow/flow.ts';
import { gameOf, type Level } from '../flow/level.ts';
import { today } from '../levels/unseeded.ts';
import { dayIdOf, progressIdOf, recordIdOf } from '../levels/progress.ts';

/** Records one run, as often as it stands still. Each score takes the place of the same run's last. */
export class Scorer {
  readonly recordId: string | undefined;
  /** The best result before this run. */
  readonly best: number | undefined;
  /** A run at custom difficulty sets no record and earns no medal. */
  readonly isCustom: boolean;
  /** A win would be the first in this maze of a pack. */
  readonly isFirstWin: boolean;
  isBest = false;
  /** The date for which a win lengthens the streak. A link to another day's maze has none. */
  readonly day: string | undefined;
  private readonly save: Save;
  /** The id under which its maze keeps a best run. */
  private readonly runId: string | undefined;
  /** The result that this run has added to the records. */
  private added: number | undefined;

  constructor(save: Save, level: Level, difficulty: Settings['difficulty']) {
    this.save = save;
    this.recordId = recordIdOf(level, difficulty);
    this.runId = this.recordId?.startsWith('labyrinth/') ? this.recordId : undefined;
    this.day = level.kind === 'daily' && (!level.raceLink || level.date === today()) ? level.date : undefined;
    this.best = this.results()[0];
    this.isFirstWin = level.kind === 'pack' && !save.progress.get(progressIdOf(level.pack, level.id));
    this.isCustom = gameOf(level) === 'labyrinth' && difficulty === 'custom';
  }

  counts({ isDemo, waivedBy }: Run): boolean {
    return !isDemo && !this.isCustom && waivedBy === undefined;
  }

  record(run: Run, { result, medals = [], rank }: GameReport): void {
    const { level, outcome } = run;
    // A game with an agent is an experiment, and leaves no trace.
    if (agentsOn(level).length > 0) return;
    const [won, counts] = [outcome === 'won', this.counts(run)];
    const earned = rank ? [...medals, rank.name] : [...medals];
    // A win moves the player on, even one that does not count.
    if (level.kind === 'pack' && won)
      this.save.progress.add(progressIdOf(level.pack, level.id), counts ? earned : []);
    if (this.day && won && counts) this.save.progress.add(dayIdOf(this.day), earned);
    if (result && counts && (result.unit === 'seconds' ? won : result.value > 0)) {
      // Points count however the game ends; a time counts only for a win.
      this.keep(result.unit, result.value);
    }
  }

  /** A maze with no record has none, and need not wait for the database. */
  async bestRun(): Promise<BestRun | undefined> {
    return this.runId && this.best ? this.save.bestRuns.get(this.runId) : undefined;
  }

  /** Has a run whose time counts weighed against the one that is kept. */
  offerRun(
    run: Run,
    { result }: GameReport,
    improve: (kept: BestRun | undefined, seconds: number) => Promise<BestRun | undefined>,
  ): void {
    if (this.runId && result && run.outcome === 'won' && this.counts(run))
      void this.save.bestRuns.offer(this.runId, (kept) => improve(kept, result.value));
  }

  private results(): readonly number[] {
    return (this.recordId && this.save.records.get(this.recordId)?.values) || [];
  }

  private keep(unit: 'points' | 'seconds', value: number): void {
    if (this.recordId === undefined || value === this.added) return;
    const others = this.results().filter((each) => each !== this.added);
    const merged = mergeResults({ unit, values: others }, { unit, values: [value] });
    this.save.records.set(this.recordId, merged);
    this.added = others.includes(value) ? undefined : value;
    this.isBest = merged.values[0] === this.added;
  }
}
