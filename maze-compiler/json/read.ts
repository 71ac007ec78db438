// Reads a compiled maze back from JSON, and checks it as strictly as text.
import * as v from 'valibot';
import { checkMaze, type Locator } from '../check.ts';
import type { Compilation } from '../compile.ts';
import { type Place, quote, Report, START_OF_FILE } from '../diagnostic.ts';
import { refuseClutter, refuseSize } from '../limits.ts';
import { type Maze, MAZE_FORMAT } from '../maze.ts';
import { findConflict, readParameter } from '../parameters.ts';
import { describePath, type Path, placeAtOffset, placeOfPath } from './locate.ts';
import { measureJson } from './measure.ts';
import {
  addBorder,
  checkPlacement,
  forEachThing,
  readRows,
  type Refuse,
  wallUpUnclaimed,
} from './placement.ts';
import { buildMazeSchema } from './schema.ts';
import { fitsInJson } from './write.ts';

const TYPE_NAMES = new Map([
  ['number', 'a number'],
  ['integer', 'an integer'],
  ['string', 'a string'],
  ['array', 'an array'],
  ['object', 'an object'],
  ['record', 'an object'],
  ['strict_tuple', 'a pair'],
]);
const SLICE = 1000;
const RECOMPILE = 'mend it, or compile the maze again from its text';

/** Engines tell where parsing stopped only in their message: by a position, or by ten characters either side. */
function offsetOfFault(text: string, message: string): number {
  const position = /position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  const context = /, \.{3}"(.*)"\.* is not valid/s.exec(message)?.[1];
  if (context) return text.indexOf(context) + 10;
  return message.includes('end of') ? text.trimEnd().length : 0;
}

function parse(text: string, report: Report): Record<string, unknown> | undefined {
  measureJson(text, report);
  if (report.failed) return undefined;
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const offset = offsetOfFault(text, message);
    report.error(
      'bad-json',
      placeAtOffset(text, offset),
      `this is not valid JSON: ${message.split(/, (?:\.{3})?"| in JSON/, 1)[0]}`,
      RECOMPILE,
    );
    return undefined;
  }
}

interface Checked {
  readonly output: unknown;
  readonly issues?: readonly v.GenericIssue[];
  /** How many items of a list come before those that the issues count from. */
  readonly skipped?: number;
}

/** Checking copies, so a long list is checked and replaced a slice at a time, and never held twice. */
function checkField(schema: v.GenericSchema, value: unknown): Checked {
  const check = (input: unknown): Checked => v.safeParse(schema, input, { abortEarly: true });
  if (!Array.isArray(value) || value.length <= SLICE) return check(value);
  for (let first = 0; first < value.length; first += SLICE) {
    const { output, issues } = check(value.slice(first, first + SLICE));
    if (issues || !Array.isArray(output)) return { output, issues, skipped: first };
    output.forEach((item, at) => (value[first + at] = item));
  }
  return { output: value };
}

/** Field by field, stopping at the first fault in each, so that a long bad list costs no more than a short one. */
function checkShape(data: Record<string, unknown>, refuse: Refuse): Maze | undefined {
  const maze: Record<string, unknown> = {};
  let sound = true;
  for (const [name, schema] of Object.entries(buildMazeSchema().entries)) {
    const { output, issues, skipped = 0 } = checkField(schema, data[name]);
    if (output !== undefined) maze[name] = output;
    if (!issues) continue;
    const [{ path: steps = [], input, expected, received, type }] = issues;
    const keys = steps.map(({ key }, depth) =>
      depth === 0 && typeof key === 'number' ? key + skipped : key,
    );
    const path = [name, ...keys] as Path;
    const wanted = TYPE_NAMES.get(type) ?? expected;
    const problem = input === undefined ? 'is missing' : `must be ${wanted}, not ${received.slice(0, 40)}`;
    refuse('bad-json', path, `${quote(describePath(path))} ${problem}`, RECOMPILE);
    sound = false;
  }
  return sound ? (maze as unknown as Maze) : undefined;
}

function checkParameters({ parameters }: Maze, refuse: Refuse): void {
  for (const [name, value] of Object.entries(parameters)) {
    const reading = readParameter(name.slice(0, 60), value);
    if (reading.ok) continue;
    const code = reading.fault === 'name' ? 'unknown-setting' : 'bad-value';
    refuse(code, ['parameters', name], reading.message, reading.help);
  }
  const conflict = findConflict(parameters);
  if (conflict) refuse('bad-value', ['parameters'], conflict, 'change one of the two');
}

/** `shift` is how far the border has moved every cell from where the file has it. */
function locatorOf(maze: Maze, shift: number, locate: (path: Path) => Place): Locator {
  return {
    placeOf(cell) {
      let found: Path = [];
      forEachThing(maze, (thing, path) => {
        if (thing === cell) found = path;
      });
      return locate(found);
    },
    describe: ({ x, y }) => `x ${x - shift}, y ${y - shift}`,
  };
}

function readInto(report: Report, text: string): Maze | undefined {
  const data = parse(text, report);
  if (!data) return undefined;
  const locate = (path: Path): Place => placeOfPath(text, path);
  const refuse: Refuse = (code, path, message, help) => {
    if (!report.skips(code)) report.error(code, locate(path), message, help);
  };
  const { format } = data;
  if (typeof format === 'number' && format > MAZE_FORMAT) {
    refuse(
      'newer-format',
      ['format'],
      `this maze is in format ${format}, from a newer Dédale`,
      'update Dédale to open it',
    );
  }
  const shaped = !report.failed && checkShape(data, refuse);
  if (!shaped) return undefined;

  checkParameters(shaped, refuse);
  const rows = readRows(shaped, refuse);
  if (rows) checkPlacement({ ...shaped, rows }, refuse);
  if (!rows || report.failed) return undefined;
  const maze = addBorder(wallUpUnclaimed({ ...shaped, rows }));
  if (refuseSize(maze.width, maze.height, START_OF_FILE, report)) return undefined;
  // JSON with no spaces may fit the limit, and then outgrow it when it is printed.
  if (!fitsInJson(maze)) refuseClutter(START_OF_FILE, report);
  checkMaze(maze, locatorOf(maze, (maze.width - shaped.width) / 2, locate), report);
  return maze;
}

/** A Markdown fence around the JSON is passed over. */
export function readJson(text: string): Compilation {
  const report = new Report();
  const plan = readInto(report, text.replace(/^```\w*$/gm, ''));
  return { maze: report.failed ? undefined : plan, plan, diagnostics: report.list() };
}
