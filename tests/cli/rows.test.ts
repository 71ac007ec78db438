// Rows of games, on jobs that end them out of order.
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Jobs } from '../../src/cli/jobs/jobs.ts';
import { playRows } from '../../src/cli/jobs/rows.ts';
import type { Fixture } from '../../src/cli/jobs/tasks.ts';
import { Forfeit } from '../../src/lab/forfeit.ts';
import { forfeited, type Played, resultOf } from '../../src/lab/result.ts';
import { STALLED } from '../../src/lab/sandbox/pulse.ts';

const RUNS = 8;
const FIXTURES: Fixture[] = [0, 1].map((hunter) => ({ maze: 0, hunter }));

/** The first agent stalls from seed 3 on, and the later a game's seed, the sooner it ends. */
async function play({ hunter }: Fixture, seed: number) {
  await setTimeout(2 * (RUNS - seed));
  const stall = new Forfeit({ file: 'slow.js', line: seed, cause: STALLED, seed });
  return hunter === 0 && seed >= 3 ? forfeited(resultOf(seed), stall) : resultOf(seed);
}

const rowsOn = (count: number, endsRowsThatStall: boolean) =>
  Jobs.use({ mazes: [], agents: [] }, count, async (jobs) => {
    const spy = vi.spyOn(jobs, 'play').mockImplementation(play);
    const rows: Played[][] = [];
    await playRows(jobs, FIXTURES, {
      seed: 1,
      runs: RUNS,
      endsRowsThatStall,
      onRow: (row) => rows.push(row),
    });
    return { rows: rows.map((row) => row.map(({ game }) => game)), played: spy.mock.calls.length };
  });

test('one stall forfeits its whole row, of which no more is played, and alike on any number of jobs', async () => {
  const [one, five] = await Promise.all([rowsOn(1, true), rowsOn(5, true)]);
  const error = `slow.js: the file ${STALLED} (seed 3)`;
  const seeds = Array.from({ length: RUNS }, (_, run) => 1 + run);
  expect(one.rows).toMatchObject([
    seeds.map((seed) => ({ seed, outcome: 'forfeit', error })),
    seeds.map((seed) => ({ seed, outcome: 'timeout' })),
  ]);
  expect(one.played).toBe(3 + RUNS);
  expect(five.rows).toEqual(one.rows);
});

test('`simulate` forfeits only the games that stall', async () => {
  const { rows, played } = await rowsOn(3, false);
  expect(rows[0].filter(({ outcome }) => outcome === 'forfeit')).toHaveLength(RUNS - 2);
  expect(played).toBe(2 * RUNS);
});
