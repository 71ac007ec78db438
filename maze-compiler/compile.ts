// The compiler from end to end: text in, maze and diagnostics out. It never throws, and it touches
// no file, so the command, the game and the workshop all run this same function.
import { checkMaze, type Locator } from './check.ts';
import { type Diagnostic, Report, START_OF_FILE } from './diagnostic.ts';
import { assembleLists, assembleRows, type Frame, frameOf, toCell } from './grid/assemble.ts';
import { classify, type Grid } from './grid/classify.ts';
import { close } from './grid/close.ts';
import { chooseMarker, refuseMissing, reportLost, ROLES, takeCensus } from './grid/markers.ts';
import { findSolid } from './grid/outline.ts';
import { MARGIN, placeOf } from './grid/sheet.ts';
import { refuseSize } from './limits.ts';
import { LIMITS, type Maze, MAZE_FORMAT, type Plan } from './maze.ts';
import { populate } from './populate.ts';
import { type Reading, readDialect } from './text/dialect.ts';
import { withBlankRows } from './text/exact.ts';
import type { Legend } from './text/legend.ts';
import { tidyRows } from './text/rows.ts';
import type { Dialect, Settings } from './text/settings.ts';
import { split } from './text/split.ts';

export interface CompileOptions {
  /** Adds the hunter, the treasure and the guardians where the maze has none. */
  readonly populate?: boolean;
}

/** Where the cells of a plan are in the text. */
export interface Layout {
  readonly dialect: Dialect;
  /** The line of each row and the column of each column, from 1; 0 for wall that was added around. */
  readonly lines: readonly number[];
  readonly columns: readonly number[];
}

export interface Compilation {
  /** Absent if any diagnostic is an error. */
  readonly maze?: Maze;
  readonly diagnostics: readonly Diagnostic[];
  /** What could be read in spite of errors, and where. Both are absent if there is no usable drawing. */
  readonly plan?: Plan;
  readonly layout?: Layout;
  /** The symbols that the header declares. */
  readonly legend?: Legend;
}

// oxlint-disable-next-line no-control-regex
const NUL_OUTSIDE_COMMENT = /^[^#\r\n\u2028\u2029]*\0/m;
const BOX_DRAWING = /[\u2500-\u259F]/;

function locatorOf(grid: Grid, frame: Frame): Locator {
  const locate: Locator['placeOf'] = ({ x, y }) =>
    placeOf(grid, (frame.top + y) * grid.width + frame.left + x);
  return { placeOf: locate, pointAt: locate };
}

function layoutOf(grid: Grid, frame: Frame, dialect: Dialect): Layout {
  const along = (places: readonly number[], first: number, length: number): number[] =>
    Array.from({ length }, (_, at) => places[first + at - MARGIN] ?? 0);
  return {
    dialect,
    lines: along(grid.lines, frame.top, frame.height),
    columns: along(grid.columns, frame.left, frame.width),
  };
}

/** The fields come in the order in which the JSON prints them. */
function planOf(
  grid: Grid,
  frame: Frame,
  markers: readonly (number | undefined)[],
  legend: Legend,
  settings: Settings,
  report: Report,
): Plan {
  const { name, theme, goal, lighting, par, parameters } = settings;
  const [hunter, treasure] = markers.map((cell) =>
    cell === undefined ? undefined : toCell(grid, frame, cell),
  );
  return {
    format: MAZE_FORMAT,
    ...(name !== undefined && { name }),
    theme,
    goal,
    lighting,
    ...(par !== undefined && { par }),
    parameters,
    width: frame.width,
    height: frame.height,
    rows: assembleRows(grid, frame),
    hunter,
    treasure,
    ...assembleLists(grid, frame, legend, report),
  };
}

function build(
  reading: Reading,
  settings: Settings,
  options: CompileOptions,
  report: Report,
): Omit<Compilation, 'diagnostics'> {
  const { dialect, legend, markerSpacing, flaw } = reading;
  const grid = classify(reading.sheet, legend, dialect === 'blocks', report);
  const drawn = takeCensus(grid, legend, report);
  if (!drawn) return {};

  const lost = close(grid, findSolid(grid, drawn.flat()), report);
  const markers = ROLES.map((role, index) => chooseMarker(grid, role, drawn[index], markerSpacing, report));
  // A hunter or a treasure that is only outside has had its error, and needs no warning as well.
  const refused = new Set(drawn.flatMap((cells, index) => (markers[index] === undefined ? cells : [])));
  const leftOut = lost.filter((cell) => !refused.has(cell));
  reportLost(grid, leftOut, report);

  const frame = frameOf(grid);
  if (refuseSize(frame.width, frame.height, placeOf(grid, 0), report)) return {};
  let plan = planOf(grid, frame, markers, legend, settings, report);
  if (options.populate) plan = populate(plan);
  ROLES.forEach((role, index) => {
    if (plan[role] || drawn[index].length > 0) return;
    refuseMissing(role, grid, { plain: markerSpacing > 0, populated: options.populate, flaw }, report);
  });

  const maze = plan.hunter && plan.treasure && { ...plan, hunter: plan.hunter, treasure: plan.treasure };
  // A symbol whose line was refused may have been meant as the key, or as the way through.
  const isInDoubt = [...report.doubted].some((symbol) => grid.symbols.includes(symbol.charCodeAt(0)));
  if (maze && !isInDoubt) checkMaze(maze, locatorOf(grid, frame), report);
  return { maze: report.failed ? undefined : maze, plan, layout: layoutOf(grid, frame, dialect) };
}

function compileInto(
  report: Report,
  text: string,
  options: CompileOptions,
): Omit<Compilation, 'diagnostics'> {
  if (text.length > LIMITS.bytes) report.add(START_OF_FILE, { cause: 'large-file', limit: LIMITS.bytes });
  else if (text.includes('\0') && NUL_OUTSIDE_COMMENT.test(text))
    report.add(START_OF_FILE, { cause: 'not-text' });
  if (report.failed) return {};

  const parts = split(text, report);
  const { legend, settings } = parts.header;
  const tidied = tidyRows(parts, report);
  const drawing = parts.isExact ? { ...tidied, rows: withBlankRows(tidied.rows, text) } : tidied;
  if (drawing.rows.length === 0)
    report.add(START_OF_FILE, { cause: 'no-drawing', hasBoxDrawing: BOX_DRAWING.test(text) });
  const reading = drawing.rows.length > 0 && readDialect(parts, drawing, report);
  if (!reading) return { legend };
  // Where the layout is a guess, so would be all that is said of the walls: keep that to ourselves.
  const isGuess = report
    .list()
    .some(({ code }) => /^(tab|typographic-dash|spaced-cells|merge-conflict)$/.test(code));
  if (isGuess) return { ...build(reading, settings, options, new Report()), maze: undefined, legend };
  return { ...build(reading, settings, options, report), legend };
}

export function compileMaze(text: string, options: CompileOptions = {}): Compilation {
  const report = new Report();
  return { ...compileInto(report, text, options), diagnostics: report.list() };
}
