// Reads a compiled maze back from JSON, and checks it as strictly as text.
import * as v from 'valibot';
import { checkMaze, type Locator } from '../check.ts';
import type { Compilation } from '../compile.ts';
import { type Place, Report, START_OF_FILE } from '../diagnostic.ts';
import { refuseSize } from '../limits.ts';
import { type Maze, MAZE_FORMAT } from '../maze.ts';
import { findConflict, readParameter } from '../parameters.ts';
import { faultOfIssue } from './complaints.ts';
import { type Path, placeOfPath } from './locate.ts';
import {
  addBorder,
  checkPlacement,
  forEachThing,
  readRows,
  type Refuse,
  wallUpUnclaimed,
} from './placement.ts';
import { scanJson } from './scan.ts';
import { buildMazeSchema } from './schema.ts';
import { fitsInJson } from './write.ts';

const SLICE = 1000;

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
    const keys = (issues[0].path ?? []).map(({ key }, depth) =>
      depth === 0 && typeof key === 'number' ? key + skipped : key,
    );
    const path = [name, ...keys] as Path;
    refuse(path, faultOfIssue(issues[0], path));
    sound = false;
  }
  return sound ? (maze as unknown as Maze) : undefined;
}

function checkParameters({ parameters }: Maze, refuse: Refuse): void {
  for (const [name, value] of Object.entries(parameters)) {
    const reading = readParameter(name.slice(0, 60), value);
    if (!reading.ok) refuse(['parameters', name], reading.fault);
  }
  const conflict = findConflict(parameters);
  if (conflict) refuse(['parameters'], conflict);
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
    pointAt: ({ x, y }) => ({ x: x - shift, y: y - shift }),
  };
}

function readInto(report: Report, text: string): Maze | undefined {
  const fields = scanJson(text, report);
  if (!fields) return undefined;
  const data: Record<string, unknown> = JSON.parse(text);
  const locate = (path: Path): Place => placeOfPath(text, fields, path);
  const refuse: Refuse = (path, fault) => report.add(() => locate(path), fault);
  const { format } = data;
  if (typeof format === 'number' && format > MAZE_FORMAT)
    refuse(['format'], { cause: 'newer-format', format });
  const shaped = !report.failed && checkShape(data, refuse);
  if (!shaped) return undefined;

  checkParameters(shaped, refuse);
  const rows = readRows(shaped, refuse);
  if (rows) checkPlacement({ ...shaped, rows }, refuse);
  if (!rows || report.failed) return undefined;
  const maze = addBorder(wallUpUnclaimed({ ...shaped, rows }));
  if (refuseSize(maze.width, maze.height, START_OF_FILE, report)) return undefined;
  // JSON with no spaces may fit the limit, and then outgrow it when it is printed.
  if (!fitsInJson(maze)) report.add(START_OF_FILE, { cause: 'too-many-things' });
  checkMaze(maze, locatorOf(maze, (maze.width - shaped.width) / 2, locate), report);
  return maze;
}

/** A Markdown fence around the JSON is passed over. */
export function readJson(text: string): Compilation {
  const report = new Report();
  const plan = readInto(report, text.replace(/^```\w*$/gm, ''));
  return { maze: report.failed ? undefined : plan, plan, diagnostics: report.list() };
}
