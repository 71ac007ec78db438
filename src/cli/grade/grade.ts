// `dedale grade AGENTS MAZES`: plays every agent on every maze, and prints a line of CSV as each is done.
import { CallError, EXIT, print, readArguments } from '../../../maze-compiler/cli/terminal.ts';
import type { Side } from '../../lab/agent-file.ts';
import { Jobs } from '../jobs/jobs.ts';
import { playRows } from '../jobs/rows.ts';
import { csvLine } from '../output/csv.ts';
import { PLAY_OPTIONS, type PlayOptions, readPlayOptions } from '../play-options.ts';
import { loadAgents, loadMazes } from './entries.ts';
import { COLUMNS, type Mark, marksOf } from './marks.ts';
import { pairingsOf, readShard } from './pairings.ts';
import { checkReportFile, writeReport } from './report-file.ts';

const OPTIONS = {
  ...PLAY_OPTIONS,
  'round-robin': { type: 'boolean' },
  shard: { type: 'string' },
  report: { type: 'string' },
} as const;

const USUAL_RUNS = 20;

export async function grade(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, OPTIONS, 2);
  if (positionals.length < 2)
    throw new CallError('grade needs a folder of agents and a folder of mazes; see --help');
  const options = readPlayOptions(values, USUAL_RUNS);
  const { runs, seed, bot, difficulty, overrides } = options;
  const shareOf = readShard(values.shard ?? '1/1');

  const agents = await loadAgents(positionals[0]);
  const byName = await loadMazes(positionals[1], options);
  if (!byName) return EXIT.badMaze;
  const [mazeNames, mazes] = [[...byName.keys()], [...byName.values()]];
  if (values.report !== undefined) checkReportFile(values.report);

  return Jobs.use({ mazes, agents }, options.jobs, async (jobs) => {
    const sides: Side[][] = [];
    await jobs.share(agents.length, async (agent) => void (sides[agent] = await jobs.sidesOf(agent)));
    if (jobs.isInterrupted) return EXIT.interrupted;
    const pairings = pairingsOf(agents, sides, bot, values['round-robin']);
    const fixtures = shareOf(
      pairings.flatMap((pairing) => mazes.map((_, maze) => ({ ...pairing, maze, difficulty, overrides }))),
    );

    const marks: Mark[] = [];
    print(csvLine(COLUMNS));
    await playRows(jobs, fixtures, {
      seed,
      runs,
      endsRowsThatStall: true,
      onRow(played, row) {
        for (const mark of marksOf(fixtures[row], mazeNames[fixtures[row].maze], agents, played)) {
          marks.push(mark);
          print(csvLine(COLUMNS.map((column) => mark[column])));
        }
      },
    });
    if (values.report !== undefined)
      await writeReport(values.report, marks, summaryOf(options, values['round-robin'], values.shard), jobs);
    return jobs.isInterrupted ? EXIT.interrupted : EXIT.done;
  });
}

function summaryOf(
  { runs, seed, bot, difficulty, overrides }: PlayOptions,
  isRoundRobin = false,
  shard?: string,
): string {
  const opponents = isRoundRobin
    ? 'against each of the others'
    : `against the built-in guardians, or the ${bot} bot`;
  const settings = Object.entries(overrides).map((entry) => `, with ${entry.join(' = ')}`);
  const share = shard ? ` This is shard ${shard} alone.` : '';
  return `Each agent played each maze ${opponents}, on seeds ${seed} to ${seed + runs - 1}, at ${difficulty} difficulty${settings.join('')}.${share}`;
}
