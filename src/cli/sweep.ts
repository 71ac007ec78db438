// `--sweep name=a,b,c`: the values to try, and every combination of them.
import { badOption } from '../../maze-compiler/cli/input.ts';
import { CallError, printAside } from '../../maze-compiler/cli/terminal.ts';
import type { Maze } from '../../maze-compiler/maze.ts';
import { DIFFICULTIES, findConflict, readParameter } from '../../maze-compiler/parameters.ts';
import { BOT_NAMES } from '../labyrinth/rules/bots/names.ts';
import type { Fixture } from './jobs/tasks.ts';
import { choice } from './options.ts';

/** One value of each name that is swept, in the order of the options. */
export type Point = Readonly<Record<string, string | number>>;

const MOST_POINTS = 10_000;

function readAxis(text: string): [name: string, values: (string | number)[]] {
  const [, name, list] = /^\s*([^=]+?)\s*=(.+)$/.exec(text) ?? [];
  if (!list)
    throw new CallError(`--sweep takes a name and its values, such as sight.range=5,10,20, not '${text}'`);
  const given = list.split(',').map((value) => value.trim());
  if (name === 'bot' || name === 'difficulty') {
    const choices = name === 'bot' ? BOT_NAMES : DIFFICULTIES;
    return [name, given.map((value) => choice<string>(`sweep ${name}`, value, choices))];
  }
  const readings = given.map((value) => {
    const reading = readParameter(name, value);
    if (!reading.ok) throw badOption('sweep', reading.fault);
    return reading;
  });
  return [readings[0].name, readings.map(({ value }) => value)];
}

/** The last option changes fastest. With none, there is one point, and it is empty. */
export function readSweeps(options: readonly string[]): Point[] {
  let points: Point[] = [{}];
  for (const [name, values] of options.map(readAxis)) {
    if (name in points[0])
      throw new CallError(`--sweep: ${name} is swept twice; give all its values at once`);
    if (new Set(values).size < values.length)
      throw new CallError(`--sweep: ${name} has the same value twice`);
    if (points.length * values.length > MOST_POINTS) throw new CallError('--sweep: the limit is 10,000 rows');
    points = points.flatMap((point) => values.map((value) => ({ ...point, [name]: value })));
  }
  return points;
}

export const labelOf = (point: Point): string =>
  Object.entries(point)
    .map((entry) => entry.join('='))
    .join(',');

/** A fixture for each point, but those whose values cannot stand together, which are named and left out. */
export function fixturesFor(
  points: readonly Point[],
  base: Fixture,
  maze: Maze,
): { point: Point; fixture: Fixture }[] {
  const all = points.map((point) => {
    const { bot = base.hunter, difficulty = base.difficulty, ...values } = point;
    const overrides = { ...base.overrides, ...values };
    const fixture = { ...base, hunter: bot, difficulty, overrides } as Fixture;
    return { point, fixture, conflict: findConflict(maze.parameters, overrides) };
  });
  const sound = all.filter(({ conflict }) => !conflict);
  for (const { point, conflict } of all) {
    if (!conflict) continue;
    const refusal = badOption(labelOf(point) ? `sweep ${labelOf(point)}` : 'set', conflict);
    if (sound.length === 0) throw refusal;
    printAside(`Left out ${refusal.message}`);
  }
  return sound;
}
