// Reads a compiled maze back from JSON, and checks it as strictly as text.
import * as v from 'valibot';
import { checkMaze, refuseSize } from '../check.ts';
import type { Compilation } from '../compile.ts';
import { Report, START_OF_FILE } from '../diagnostic.ts';
import { type Cell, type Maze, MAZE_FORMAT } from '../maze.ts';
import { findConflict, readParameter } from '../parameters.ts';
import { faultOfIssue } from './complaints.ts';
import { placeOfPath } from './locate.ts';
import {
  addBorder,
  checkClauses,
  checkPlacement,
  pathOf,
  readRows,
  type Refuse,
  wallUpUnclaimed,
} from './placement.ts';
import { scanJson } from './scan.ts';
import { buildMazeSchema } from './schema.ts';
import { fitsInJson } from './write.ts';

const SLICE = 1000;

/** Returns the value with its defaults. It stops at the first fault, so a long bad list costs no more than a short one. */
function checkField(name: string, schema: v.GenericSchema, value: unknown, refuse: Refuse): unknown {
  /** `skipped` is how many items of the list come before `input`. */
  function check(input: unknown, skipped = 0): unknown {
    const { output, issues } = v.safeParse(schema, input, { abortEarly: true });
    if (!issues) return output;
    const path = [name, ...(issues[0].path ?? []).map(({ key }) => key as string | number)];
    if (typeof path[1] === 'number') path[1] += skipped;
    return refuse(path, faultOfIssue(issues[0], path));
  }
  if (!Array.isArray(value) || value.length <= SLICE) return check(value);
  // Checking copies, so a long list is checked and replaced a slice at a time, and never held twice.
  for (let first = 0; first < value.length; first += SLICE) {
    const output = check(value.slice(first, first + SLICE), first);
    if (!Array.isArray(output)) return output;
    output.forEach((item, at) => (value[first + at] = item));
  }
  return value;
}

/** What it returns is a maze only if it has refused nothing. */
function checkShape(data: Record<string, unknown>, refuse: Refuse): Maze {
  const maze: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(buildMazeSchema().entries)) {
    const output = checkField(name, schema, data[name], refuse);
    if (output !== undefined) maze[name] = output;
  }
  return maze as unknown as Maze;
}

function checkParameters({ parameters }: Maze, refuse: Refuse): void {
  for (const [name, value] of Object.entries(parameters)) {
    const reading = readParameter(name.slice(0, 60), value);
    if (!reading.ok) refuse(['parameters', name], reading.fault);
  }
  const conflict = findConflict(parameters);
  if (conflict) refuse(['parameters'], conflict);
}

function readInto(report: Report, text: string): Maze | undefined {
  const fields = scanJson(text, report);
  if (!fields) return undefined;
  const data: Record<string, unknown> = JSON.parse(text);
  const refuse: Refuse = (path, fault) => report.add(() => placeOfPath(text, fields, path), fault);
  const { format } = data;
  if (typeof format === 'number' && format > MAZE_FORMAT)
    refuse(['format'], { cause: 'newer-format', format });
  const shaped = !report.failed && checkShape(data, refuse);
  if (!shaped || report.failed) return undefined;

  checkParameters(shaped, refuse);
  checkClauses(shaped, refuse);
  const rows = readRows(shaped, refuse);
  if (rows) checkPlacement({ ...shaped, rows }, refuse);
  if (!rows || report.failed) return undefined;
  const maze = addBorder(wallUpUnclaimed({ ...shaped, rows }));
  if (refuseSize(maze.width, maze.height, START_OF_FILE, report)) return undefined;
  // JSON with no spaces may fit the limit, and then outgrow it when it is printed.
  if (!fitsInJson(maze)) report.add(START_OF_FILE, { cause: 'too-many-things' });
  // A border moves every cell from where the file has it.
  const shift = (maze.width - shaped.width) / 2;
  const locator = {
    placeOf: (thing: Cell) => placeOfPath(text, fields, pathOf(maze, thing)),
    pointAt: ({ x, y }: Cell) => ({ x: x - shift, y: y - shift }),
  };
  checkMaze(maze, locator, report);
  return maze;
}

/** A Markdown fence around the JSON is passed over. */
export function readJson(text: string): Compilation {
  const report = new Report();
  const plan = readInto(report, text.replace(/^```\w*$/gm, ''));
  return { maze: report.failed ? undefined : plan, plan, diagnostics: report.list() };
}
