// The compiler from end to end: text in, maze and diagnostics out. It never throws, and it touches
// no file, so the command, the game and the workshop all run this same function.
import { checkMaze, type Locator } from './check.ts';
import { type Diagnostic, type Offer, Report, START_OF_FILE } from './diagnostic.ts';
import type { Fault } from './faults.ts';
import { findDrawing } from './find-drawing.ts';
import { findForeign, FOREIGN_OFFERS } from './foreign.ts';
import { assembleLists, assembleRows, type Frame, frameOf, toCell } from './grid/assemble.ts';
import { classify, type Grid } from './grid/classify.ts';
import { close } from './grid/close.ts';
import { chooseMarker, refuseMissing, reportLost, ROLES, takeCensus } from './grid/markers.ts';
import { findSolid } from './grid/outline.ts';
import { placeOf } from './grid/raster.ts';
import { interpret, type Reading } from './interpret.ts';
import { type Layout, layoutOf } from './layout.ts';
import { refuseSize } from './limits.ts';
import { LIMITS, type Maze, MAZE_FORMAT, type FloorPlan } from './maze.ts';
import { POPULATE } from './offers.ts';
import type { Drawing } from './plain/drawing.ts';
import { LATTICE_PITCH } from './plain/rooms.ts';
import { populate } from './populate.ts';
import type { Legend } from './text/legend.ts';
import { columnIn, refuseAmbiguity, startOf, warnOfLostCorridors, widthOf } from './text/rows.ts';
import type { Settings } from './text/settings.ts';
import { UNREADABLE } from './text/symbols.ts';

export type { Layout };

export interface CompileOptions {
  /** Adds the hunter, the treasure and the guardians where the maze has none. */
  readonly populate?: boolean;
  /** Header lines, such as `% = wall`, which overrule the file's own. */
  readonly legend?: readonly string[];
}

export interface Compilation {
  /** Absent if any diagnostic is an error. */
  readonly maze?: Maze;
  readonly diagnostics: readonly Diagnostic[];
  /** What could be read in spite of errors, and where. Both are absent if there is no usable drawing. */
  readonly plan?: FloorPlan;
  readonly layout?: Layout;
  /** The symbols that the header declares. */
  readonly legend?: Legend;
}

// oxlint-disable-next-line no-control-regex
const NUL_OUTSIDE_COMMENT = /^[^#\r\n\u2028\u2029]*\0/m;
const CUB3D_TEXTURE = /^\s*(NO|SO|WE|EA)\b/m;

function locatorOf(grid: Grid, frame: Frame): Locator {
  const locate: Locator['placeOf'] = ({ x, y }) =>
    placeOf(grid, (frame.top + y) * grid.width + frame.left + x);
  return { placeOf: locate, pointAt: locate };
}

/** The fields come in the order in which the JSON prints them. */
function planOf(
  grid: Grid,
  frame: Frame,
  markers: readonly (number | undefined)[],
  legend: Legend,
  settings: Settings,
  report: Report,
): FloorPlan {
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
  { dialect, wall }: Drawing,
  reading: Reading,
  settings: Settings,
  report: Report,
): Omit<Compilation, 'diagnostics'> {
  const { legend, markerSpacing, offers } = reading;
  const grid = classify(reading.raster, legend, wall, report);
  const drawn = takeCensus(grid, legend, report);
  if (!drawn) return {};

  const lost = reading.isClosed ? new Int32Array() : close(grid, findSolid(grid, drawn.flat()), report);
  const markers = ROLES.map((role, index) =>
    chooseMarker(grid, role, drawn[index], markerSpacing, offers[role], report),
  );
  // A hunter or a treasure that is only outside has had its error, and needs no warning as well.
  const refused = new Set(drawn.flatMap((cells, index) => (markers[index] === undefined ? cells : [])));
  const leftOut = lost.filter((cell) => !refused.has(cell));
  reportLost(grid, leftOut, report);

  const frame = frameOf(grid);
  if (refuseSize(frame.width, frame.height, placeOf(grid, 0), report)) return {};
  let plan = planOf(grid, frame, markers, legend, settings, report);
  const populated = settings.populate === 'yes';
  if (populated) plan = populate(plan);
  ROLES.forEach((role, index) => {
    if (plan[role] || drawn[index].length > 0) return;
    // In cub3D, `E` is a hunter who faces east.
    const ends = markerSpacing === 0 ? 'CT' : legend.get('E')?.type === 'hunter' ? 'ST' : 'SE';
    refuseMissing(role, grid, { marker: ends[index], populated, offers: offers.missing }, report);
  });

  const maze = plan.hunter && plan.treasure && { ...plan, hunter: plan.hunter, treasure: plan.treasure };
  // A symbol whose line was refused may have been meant as the key, or as the way through.
  const isInDoubt = [...report.doubted].some((symbol) => grid.symbols.includes(symbol.charCodeAt(0)));
  if (maze && !isInDoubt) checkMaze(maze, locatorOf(grid, frame), report, offers.unreachable);
  return { maze: report.failed ? undefined : maze, plan, layout: layoutOf(grid, frame, dialect) };
}

/** Reports a drawing that is too large, or that was meant as a lattice and is none. Returns whether it has. */
function refuseShape({ dialect, rows, lattice }: Drawing, report: Report): boolean {
  const widest = rows.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const [across, down] = lattice
    ? [lattice.xs, lattice.ys].map((posts) => (posts.length - 1) * LATTICE_PITCH + 1)
    : [widthOf(rows), rows.length];
  const tooFar =
    across > LIMITS.side
      ? { line: widest.line, column: columnIn(widest, Math.min(widest.text.length - 1, LIMITS.side)) }
      : { line: rows[Math.min(LIMITS.side, rows.length - 1)].line, column: 1 };
  if (refuseSize(across, down, tooFar, report)) return true;
  if (dialect !== 'lattice' || lattice) return false;
  report.add(startOf(rows[0]), { cause: 'not-a-lattice' });
  return true;
}

function compileText(text: string, options: CompileOptions, isWary = false): Compilation {
  const overrides = [...(options.legend ?? []), ...(options.populate ? POPULATE : [])];
  const { header, report, drawing } = findDrawing(text, overrides);
  header.finish();
  const { legend, settings } = header;
  const done = (built = {}): Compilation => ({ ...built, legend, diagnostics: report.list() });
  if (!drawing) {
    if (!report.has('not-a-lattice')) report.add(START_OF_FILE, { cause: 'no-drawing' });
    return done();
  }
  refuseAmbiguity(drawing.rows, report);
  if (drawing.wall === UNREADABLE) report.add(startOf(drawing.rows[0]), { cause: 'unreadable-walls' });
  if (refuseShape(drawing, report)) return done();
  if (!drawing.lattice) warnOfLostCorridors(drawing.rows, report);
  // Where the layout is a guess, so would be all that is said of the walls: keep that to ourselves.
  const isGuess = ['tab', 'typographic-dash', 'merge-conflict', 'not-text'].some((code) => report.has(code));
  const heard = isGuess ? new Report() : report;
  const hasTextures = CUB3D_TEXTURE.test(text.slice(0, 2000));
  const reading = interpret(
    drawing,
    { declared: legend, hasTextures, isWary: isWary || settings.dialect === 'classic' },
    heard,
  );
  return done({
    ...(reading && build(drawing, reading, settings, heard)),
    ...(isGuess && { maze: undefined }),
  });
}

/** Ends that are only likely give way where they make no maze, if the maze can do without them. */
function compileDrawing(text: string, options: CompileOptions): Compilation {
  const first = compileText(text, options);
  const { maze, plan, layout } = first;
  const isOwn = layout?.dialect === 'classic' && text.includes('C');
  if (maze || isOwn || !(plan?.hunter ?? plan?.treasure)) return first;
  const wary = options.populate || layout?.dialect === 'lattice' ? compileText(text, options, true) : first;
  return wary.maze ? wary : first;
}

function refusal(fault: Fault, offers?: readonly Offer[]): Compilation {
  const report = new Report();
  report.add(START_OF_FILE, fault, offers);
  return { diagnostics: report.list() };
}

export function compileMaze(text: string, options: CompileOptions = {}): Compilation {
  if (text.length > LIMITS.bytes) return refusal({ cause: 'large-file', limit: LIMITS.bytes });
  const isBinary = text.includes('\0') && NUL_OUTSIDE_COMMENT.test(text);
  const compilation = isBinary ? undefined : compileDrawing(text, options);
  // The pixels of an image in Netpbm's text form may pass for cells, so such a reading must be asked for.
  if (compilation?.plan?.hunter && (options.legend?.length || !/^P[12]\s/.test(text))) return compilation;
  const kind = findForeign(text);
  if (!kind) return compilation ?? refusal({ cause: 'not-text' });
  return refusal({ cause: isBinary ? 'foreign-file' : 'foreign-text', kind }, FOREIGN_OFFERS[kind]);
}
