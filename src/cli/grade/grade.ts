// `dedale grade AGENTS MAZES`: plays every agent on every maze, and prints a line of CSV as each is done.
import { badOption } from '../../../maze-compiler/cli/input.ts';
import { CallError, EXIT, print, readArguments } from '../../../maze-compiler/cli/terminal.ts';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { findConflict } from '../../../maze-compiler/parameters.ts';
import type { AgentFile, Side } from '../../lab/agent-file.ts';
import { isAgentName } from '../../lab/agent-name.ts';
import { chooseMazes } from '../../platform/pack/contents.ts';
import { Jobs } from '../jobs/jobs.ts';
import { playRows } from '../jobs/rows.ts';
import { csvLine } from '../output/csv.ts';
import { loadAgent, loadMaze, PLAY_OPTIONS, type PlayOptions, readPlayOptions } from '../play-options.ts';
import { againstBuiltIn, listEntries, readShard, roundRobin, sidesMissed } from './entries.ts';
import { COLUMNS, type Mark, marksOf } from './marks.ts';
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

  const agents: AgentFile[] = [];
  for (const { path, name } of listEntries(positionals[0], '.js or .ts file', (names) =>
    names.filter(isAgentName),
  ))
    agents.push(await loadAgent(path, name));
  const mazeFiles = listEntries(positionals[1], 'maze', chooseMazes);
  const mazes: Maze[] = [];
  for (const { path } of mazeFiles) {
    const maze = await loadMaze(path, options.legend);
    const conflict = maze && findConflict(maze.parameters, overrides);
    if (conflict) throw badOption('set', conflict);
    if (maze) mazes.push(maze);
  }
  if (mazes.length < mazeFiles.length) return EXIT.badMaze;
  if (values.report !== undefined) checkReportFile(values.report);

  return Jobs.use({ mazes, agents }, options.jobs, async (jobs) => {
    const sides: Side[][] = [];
    await jobs.share(agents.length, async (agent) => void (sides[agent] = await jobs.sidesOf(agent)));
    if (jobs.isInterrupted) return EXIT.interrupted;
    const missed = agents.map((agent, index) => sidesMissed(agent, sides[index]));
    // A side that cannot be played is nobody's opponent.
    const pairings = values['round-robin']
      ? [...roundRobin(sides), ...againstBuiltIn(missed, bot)]
      : againstBuiltIn(
          sides.map((found, index) => [...found, ...missed[index]]),
          bot,
        );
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
        for (const mark of marksOf(fixtures[row], mazeFiles[fixtures[row].maze].name, agents, played)) {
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
