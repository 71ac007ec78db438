// Plays each fixture on the same seeds, and hands the results on in order, whichever job ends first.
import { printAside } from '../../../maze-compiler/cli/terminal.ts';
import { Forfeit } from '../../lab/forfeit.ts';
import { forfeited, type Played, resultOf } from '../../lab/result.ts';
import { STALLED } from '../../lab/sandbox/pulse.ts';
import type { Jobs } from './jobs.ts';
import { ProgressBar } from './progress.ts';
import type { Fixture, Wants } from './tasks.ts';

export interface Series {
  /** The first game's. Each game after it takes the next. */
  readonly seed: number;
  readonly runs: number;
  readonly wants?: Wants;
  /** A stall costs many seconds, so one forfeits its whole row, of which no more is played. */
  readonly endsRowsThatStall?: boolean;
  /** Returns what to keep of the game. */
  readonly onGame?: (played: Played, row: number) => Played;
  readonly onRow: (games: Played[], row: number) => void;
}

export const isStall = (error = ''): boolean => error.includes(STALLED);

/** Only the first stall is named, so that the row is the same however many later games had begun. */
function forfeitedIfStalled(games: Played[]): Played[] {
  const stalled = games.find(({ game }) => isStall(game.error));
  if (!stalled?.forfeiter) return games;
  const stall = new Forfeit({ file: stalled.forfeiter, cause: `${STALLED} (seed ${stalled.game.seed})` });
  return games.map(({ game }) => forfeited(resultOf(game.seed), stall));
}

/** After Ctrl+C, each game that has ended is still handed on. What is returned is those of the rows cut short. */
export async function playRows(jobs: Jobs, fixtures: readonly Fixture[], series: Series): Promise<Played[]> {
  const { seed, runs, wants = {}, endsRowsThatStall, onGame = (played) => played, onRow } = series;
  const total = fixtures.length * runs;
  const bar = new ProgressBar(total);
  /** By their place among all the games, those that wait for an earlier one to end. */
  const waiting = new Map<number, Played>();
  const openRows = new Map<number, Played[]>();
  const stalledRows = new Set<number>();

  function handOn(index: number, played: Played): void {
    const row = Math.floor(index / runs);
    const games = openRows.get(row) ?? [];
    waiting.delete(index);
    if (played.notes?.length) bar.clear();
    games.push(onGame(played, row));
    if (games.length < runs) return void openRows.set(row, games);
    openRows.delete(row);
    bar.clear();
    onRow(endsRowsThatStall ? forfeitedIfStalled(games) : games, row);
  }

  let next = 0;
  await jobs.share(total, async (index) => {
    const [row, own] = [Math.floor(index / runs), seed + (index % runs)];
    const played = stalledRows.has(row) ? resultOf(own) : await jobs.play(fixtures[row], own, wants);
    if (jobs.isInterrupted) return;
    if (endsRowsThatStall && isStall(played.game.error)) stalledRows.add(row);
    waiting.set(index, played);
    for (let due; (due = waiting.get(next));) handOn(next++, due);
    bar.advance();
  });
  for (const [index, played] of [...waiting].sort(([a], [b]) => a - b)) handOn(index, played);
  bar.clear();
  if (jobs.isInterrupted)
    printAside(`Interrupted after ${bar.done} of ${total} games. What was finished is kept.`);
  return [...openRows.values()].flat();
}
