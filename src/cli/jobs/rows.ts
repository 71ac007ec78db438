// Plays each fixture on the same seeds, shows progress, and hands the results on in order as they come.
import { printError } from '../../../maze-compiler/cli/terminal.ts';
import { formatClock } from '../../core/time.ts';
import { Forfeit } from '../../lab/forfeit.ts';
import { forfeited, type Played, resultOf } from '../../lab/result.ts';
import { STALLED } from '../../lab/sandbox/pulse.ts';
import type { Jobs } from './jobs.ts';
import type { Fixture, Wants } from './tasks.ts';

const BAR_WIDTH = 30;
/** Milliseconds between two drawings of the bar. */
const REDRAW = 100;
const CLEAR_LINE = '\r\u001B[K';

export interface Series {
  /** The first game's. Each game after it takes the next. */
  readonly seed: number;
  readonly runs: number;
  readonly wants?: Wants;
  /** A stall costs many seconds, so one forfeits its whole row, which is then the same however far that had got. */
  readonly endsRowsThatStall?: boolean;
  /** Is given each game as it ends, in any order, and returns what to keep of it. */
  readonly onGame?: (played: Played, row: number) => Played;
  readonly onRow: (games: Played[], row: number) => void;
}

/** After Ctrl+C, each row that is whole is still handed on. What is returned is the games of the others. */
export async function playRows(jobs: Jobs, fixtures: readonly Fixture[], series: Series): Promise<Played[]> {
  const { seed, runs, wants = {}, onGame = (played) => played, onRow } = series;
  const total = fixtures.length * runs;
  const pending = new Map<number, Played[]>();
  const stalls = new Map<number, Forfeit>();
  const isWhole = (row: number): boolean => pending.get(row)?.length === runs;
  const bySeed = (games: Played[]): Played[] => games.sort((a, b) => a.game.seed - b.game.seed);
  const handOn = (row: number): void => {
    const [games, stall] = [bySeed(pending.get(row) ?? []), stalls.get(row)];
    onRow(stall ? games.map(({ game }) => forfeited(resultOf(game.seed), stall)) : games, row);
    pending.delete(row);
  };
  const startedAt = performance.now();
  let [done, nextRow, drawnAt] = [0, 0, 0];

  await jobs.share(total, async (index) => {
    const row = Math.floor(index / runs);
    const own = seed + (index % runs);
    const played = stalls.has(row) ? resultOf(own) : await jobs.play(fixtures[row], own, wants);
    if (jobs.isInterrupted) return;
    if (series.endsRowsThatStall && played.forfeiter && played.game.error?.includes(STALLED))
      stalls.set(row, new Forfeit({ file: played.forfeiter, cause: STALLED }));
    const isDue = performance.now() > drawnAt + REDRAW;
    const games = pending.get(row) ?? [];
    if (isDue || games.length + 1 === runs || wants.wantsNotes) clearProgress();
    pending.set(row, games);
    games.push(onGame(played, row));
    done++;
    while (isWhole(nextRow)) handOn(nextRow++);
    if (isDue) showProgress(done, total, (drawnAt = performance.now()) - startedAt);
  });
  clearProgress();
  for (const row of [...pending.keys()].filter(isWhole).sort((a, b) => a - b)) handOn(row);
  if (jobs.isInterrupted)
    printError(`Interrupted after ${done} of ${total} games. What was finished is kept.\n`);
  return bySeed([...pending.values()].flat());
}

function showProgress(done: number, total: number, milliseconds: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '█'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  printError(`${bar} ${done}/${total}, ${formatClock(((total - done) / done) * (milliseconds / 1000))} left`);
}

function clearProgress(): void {
  if (process.stderr.isTTY) printError(CLEAR_LINE);
}
