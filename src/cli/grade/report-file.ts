// `--report FILE`: plays the telling games again with a recording, and writes the page.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { attempt, CallError, printAside } from '../../../maze-compiler/cli/terminal.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Mark } from './marks.ts';
import { pageOf, REPORT_OPENING } from './report.ts';
import { standingsOf } from './standings.ts';

/** Bytes of replays in one page. Those of the lowest ranks come first, as they are the ones to look into. */
const ROOM = 50e6;

const writing = <Result>(path: string, write: () => Result): Result =>
  attempt(`--report: cannot write ${path}`, write);

/** To be called before any game is played. */
export function checkReportFile(path: string): void {
  const held = writing(path, () => (appendFileSync(path, ''), readFileSync(path, 'utf8')));
  if (held !== '' && !held.startsWith(REPORT_OPENING))
    throw new CallError(`--report: ${path} is there already, and is no report; choose another name`);
}

export async function writeReport(
  path: string,
  marks: readonly Mark[],
  summary: string,
  jobs: Jobs,
): Promise<void> {
  const standings = { hunter: standingsOf(marks, 'hunter'), guardian: standingsOf(marks, 'guardian') };
  const wanted = [...standings.hunter, ...standings.guardian]
    .sort((a, b) => b.rank - a.rank)
    .flatMap(({ byMaze }) => Array.from(byMaze.values(), ({ worst }) => worst))
    .filter(({ hasStalled }) => !hasStalled);
  const recorded: (Uint8Array | undefined)[] = [];
  let size = 0;
  await jobs.share(wanted.length, async (index) => {
    if (size > ROOM) return;
    const { fixture, seed } = wanted[index].telling;
    recorded[index] = (await jobs.play(fixture, seed, { wantsReplay: true })).replay;
    size += recorded[index]?.length ?? 0;
  });
  // Counted again in order, so that the page does not depend on which job ended first.
  const replays = new Map<Mark, Uint8Array>();
  let room = ROOM;
  for (const [index, replay] of recorded.entries()) {
    room -= replay?.length ?? 0;
    if (replay && room >= 0) replays.set(wanted[index], replay);
  }

  const mazes = [...new Set(marks.map(({ maze }) => maze))];
  const sentences = [summary];
  if (room < 0) sentences.push('Some replays were left out, for their size.');
  if (jobs.isInterrupted) sentences.push('It was interrupted.');
  writing(path, () =>
    writeFileSync(path, pageOf({ summary: sentences.join(' '), mazes, standings, replays })),
  );
  printAside(`The report is ${path}.`);
}
