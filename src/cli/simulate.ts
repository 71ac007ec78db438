// `dedale simulate`: bots or agents play a maze many times with no renderer, and the results are summed up.
import { basename, join } from 'node:path';
import { CallError, EXIT, printError, readArguments } from '../../maze-compiler/cli/terminal.ts';
import { printable } from '../../maze-compiler/printable.ts';
import { type AgentFile, BUILT_IN } from '../lab/agent-file.ts';
import { figuresOf } from '../lab/figures.ts';
import type { Played } from '../lab/result.ts';
import type { BotName } from '../labyrinth/rules/bots/names.ts';
import { Jobs } from './jobs/jobs.ts';
import { playRows } from './jobs/rows.ts';
import type { Pairing } from './jobs/tasks.ts';
import { Advice } from './output/advice.ts';
import { type Format, printerFor } from './output/printers.ts';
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

type Given = ReturnType<typeof readArguments<typeof OPTIONS>>['values'];

function formatIn(given: Given): Format {
  const formats = (['json', 'csv', 'svg'] as const).filter((format) => given[format]);
  if (formats.length > 1)
    throw new CallError(`--${formats.join(' and --')} both print the results; choose one`);
  return formats[0] ?? 'table';
}

/** Who plays each side: a built-in mind by its name, or an agent by its place in `agents`. */
async function loadSides(given: Given, bot: BotName): Promise<Pairing & { agents: AgentFile[] }> {
  const agents: AgentFile[] = [];
  const enter = async (file: string): Promise<number> => agents.push(await loadAgent(file)) - 1;
  const { hunter, guardians } = given;
  return {
    hunter: hunter === undefined ? bot : await enter(hunter),
    guardians: guardians === undefined || guardians === BUILT_IN ? guardians : await enter(guardians),
    agents,
  };
}

export async function simulate(args: string[]): Promise<number> {
  const { values: given, positionals } = readArguments(args, OPTIONS, 1);
  const path = positionals.at(0);
  if (path === undefined) throw new CallError('simulate needs a maze file; see --help');
  const options = readPlayOptions(given, USUAL_RUNS);
  const { runs, seed, difficulty, overrides } = options;
  const [points, format, isSweep] = [
    readSweeps(given.sweep ?? []),
    formatIn(given),
    given.sweep !== undefined,
  ];
  if (given.hunter !== undefined && (given.bot !== undefined || 'bot' in points[0]))
    throw new CallError('--hunter takes the place of a bot; choose one of the two');

  const { agents, ...pairing } = await loadSides(given, options.bot);
  const maze = await loadMaze(path, options.legend);
  if (!maze) return EXIT.badMaze;
  const plan = fixturesFor(points, { ...pairing, maze: 0, difficulty, overrides }, maze);
  const { record } = given;
  const folders =
    record === undefined
      ? []
      : plan.map(({ point }) => new ReplayFolder(join(record, labelOf(point)), seed, runs));

  const printer = printerFor(format, isSweep, maze.name ?? basename(path));
  const advice = new Advice({ hidesNotes: !given.notes, hasHunter: given.hunter !== undefined });
  const startedAt = performance.now();
  let ticks = 0;

  function onGame({ replay, notes = [], ...played }: Played, row: number): Played {
    if (notes.length > 0) printError(notes.map((note) => `${printable(note)}\n`).join(''));
    advice.follow(played, replay && folders[row].write(played.game, replay));
    ticks += played.counts.ticks + played.counts.cabinetTicks;
    return played;
  }

  function onRow(played: Played[], row: number): void {
    const { point, fixture } = plan[row];
    const { games, ...figures } = figuresOf(played);
    printer.row({
      ...(isSweep && { sweep: point }),
      ...figures,
      ticksPerSecond: Math.round((1000 * ticks) / (performance.now() - startedAt)),
      seed,
      bot: given.hunter ?? String(fixture.hunter),
      guardians: given.guardians,
      difficulty: fixture.difficulty,
      overrides: fixture.overrides,
      games,
    });
  }

  return Jobs.use({ mazes: [maze], agents, trust: given.trust }, options.jobs, async (jobs) => {
    const wants = { wantsReplay: record !== undefined, wantsNotes: given.notes };
    const fixtures = plan.map(({ fixture }) => fixture);
    const cutShort = await playRows(jobs, fixtures, { seed, runs, wants, onGame, onRow });
    if (!isSweep && cutShort.length > 0) onRow(cutShort, 0);
    printer.end?.();
    advice.print();
    return jobs.isInterrupted ? EXIT.interrupted : EXIT.done;
  });
}
