// `dedale simulate`: bots or agents play a maze many times with no renderer, and the results are summed up.
import { basename, join } from 'node:path';
import { CallError, EXIT, print, printAside, readArguments } from '../../maze-compiler/cli/terminal.ts';
import { type AgentFile, BUILT_IN } from '../lab/agent-file.ts';
import { figuresOf } from '../lab/figures.ts';
import type { Played } from '../lab/result.ts';
import { Jobs } from './jobs/jobs.ts';
import { playRows } from './jobs/rows.ts';
import type { Fixture } from './jobs/tasks.ts';
import { printAdvice } from './output/advice.ts';
import { printerFor, type Row } from './output/printers.ts';
import { loadAgent, loadMaze, PLAY_OPTIONS, readPlayOptions } from './play-options.ts';
import { ReplayFolder } from './replay-folder.ts';
import { fixturesFor, labelOf, readSweeps } from './sweep.ts';

const OPTIONS = {
  ...PLAY_OPTIONS,
  hunter: { type: 'string' },
  guardians: { type: 'string' },
  trust: { type: 'boolean' },
  sweep: { type: 'string', multiple: true },
  json: { type: 'boolean' },
  csv: { type: 'boolean' },
  svg: { type: 'boolean' },
  notes: { type: 'boolean' },
  record: { type: 'string' },
} as const;

const USUAL_RUNS = 100;

export async function simulate(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, OPTIONS, 1);
  const path = positionals.at(0);
  if (path === undefined) throw new CallError('simulate needs a maze file; see --help');
  const {
    runs,
    seed,
    jobs: jobCount,
    bot,
    difficulty,
    overrides,
    legend,
  } = readPlayOptions(values, USUAL_RUNS);
  const points = readSweeps(values.sweep ?? []);
  const formats = (['json', 'csv', 'svg'] as const).filter((format) => values[format]);
  if (formats.length > 1)
    throw new CallError(`--${formats.join(' and --')} both print the results; choose one`);
  if (values.hunter !== undefined && (values.bot !== undefined || 'bot' in points[0]))
    throw new CallError('--hunter takes the place of a bot; choose one of the two');

  const agents: AgentFile[] = [];
  const enter = async (file: string): Promise<number> => agents.push(await loadAgent(file)) - 1;
  const hunter = values.hunter === undefined ? bot : await enter(values.hunter);
  const guardians =
    values.guardians === undefined || values.guardians === BUILT_IN
      ? values.guardians
      : await enter(values.guardians);
  const maze = await loadMaze(path, legend);
  if (!maze) return EXIT.badMaze;
  const plan = fixturesFor(points, { maze: 0, hunter, guardians, difficulty, overrides }, maze);
  const { record } = values;
  const folders =
    record === undefined
      ? []
      : plan.map(({ point }) => new ReplayFolder(join(record, labelOf(point)), seed, runs));

  const isSweep = values.sweep !== undefined;
  const printer = printerFor(formats[0] ?? 'table', isSweep, maze.name ?? basename(path));
  const rows: Row[] = [];
  const all: Played[] = [];
  const replays: string[] = [];
  let ticks = 0;
  const startedAt = performance.now();

  function onGame({ replay, ...played }: Played, index: number): Played {
    if (replay) replays.push(folders[index].write(played.game, replay));
    all.push(played);
    ticks += played.counts.ticks + played.counts.cabinetTicks;
    return played;
  }

  function onRow(played: Played[], index: number): void {
    const { point, fixture } = plan[index];
    const { games, ...figures } = figuresOf(played);
    const ticksPerSecond = Math.round((1000 * ticks) / (performance.now() - startedAt));
    const row = {
      ...(isSweep && { sweep: point }),
      ...figures,
      ticksPerSecond,
      seed,
      ...optionsOf(fixture),
      games,
    };
    for (const note of played.flatMap(({ notes = [] }) => notes)) printAside(note);
    rows.push(row);
    printer.row?.(row, rows.length === 1);
  }

  const optionsOf = (fixture: Fixture): Pick<Row, 'bot' | 'guardians' | 'difficulty' | 'overrides'> => ({
    bot: values.hunter ?? String(fixture.hunter),
    guardians: values.guardians,
    difficulty: fixture.difficulty,
    overrides: fixture.overrides,
  });

  const stock = { mazes: [maze], agents, trust: values.trust };
  const isInterrupted = await Jobs.use(stock, Math.min(jobCount, runs * plan.length), async (jobs) => {
    const wants = { wantsReplay: record !== undefined, wantsNotes: values.notes };
    const fixtures = plan.map(({ fixture }) => fixture);
    const rest = await playRows(jobs, fixtures, { seed, runs, wants, onGame, onRow });
    if (!isSweep && rest.length > 0) onRow(rest, 0);
    return jobs.isInterrupted;
  });
  if (rows.length > 0) printer.end?.(rows);
  printAdvice(all, {
    replay: replays.sort().at(0),
    hidesNotes: !values.notes,
    hasHunter: values.hunter !== undefined,
  });
  return isInterrupted ? EXIT.interrupted : EXIT.done;
}
