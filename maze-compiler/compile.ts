// The compiler from end to end: text in, maze and diagnostics out. It never throws, and it touches
// no file, so the command, the game and the workshop all run this same function.
import { checkMaze, refuseSize } from './check.ts';
import { type Diagnostic, refusal, Report, START_OF_FILE } from './diagnostic.ts';
import { findDrawing } from './find-drawing.ts';
import { findForeign, FOREIGN_OFFERS } from './foreign.ts';
import { frameOf, planOf } from './grid/assemble.ts';
import { classify } from './grid/classify.ts';
import { close } from './grid/close.ts';
import { chooseMarkers, findMarkers, refuseMissing, ROLES } from './grid/markers.ts';
import { placeOf } from './grid/raster.ts';
import { interpret, type Reading } from './interpret.ts';
import { type Layout, layoutOf } from './layout.ts';
import { type Cell, type FloorPlan, LIMITS, type Maze } from './maze.ts';
import { POPULATE } from './offers.ts';
import type { Drawing } from './plain/drawing.ts';
import { LATTICE_PITCH } from './plain/rooms.ts';
import { populate } from './populate.ts';
import type { Legend } from './text/legend.ts';
import { placeIn, refuseAmbiguity, startOf, warnOfLostCorridors, widthOf } from './text/rows.ts';
import type { Dialect, MazeSettings } from './text/settings.ts';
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

function build(
  reading: Reading,
  dialect: Dialect,
  settings: MazeSettings,
  report: Report,
): Partial<Compilation> {
  const grid = classify(reading, report);
  const drawn = findMarkers(grid, report);
  if (!drawn) return {};
  const lost = grid.isClosed ? [] : close(grid, [...drawn.hunter, ...drawn.treasure], report);
  const ends = chooseMarkers(grid, drawn, lost, report);

  const frame = frameOf(grid);
  if (refuseSize(frame.width, frame.height, placeOf(grid, 0), report)) return {};
  const isPopulated = settings.populate === 'yes';
  const asDrawn = planOf(grid, frame, ends, settings, report);
  const plan = isPopulated ? populate(asDrawn) : asDrawn;
  for (const role of ROLES)
    if (!plan[role] && drawn[role].length === 0) refuseMissing(grid, role, isPopulated, report);

  const maze = plan.hunter && plan.treasure && { ...plan, hunter: plan.hunter, treasure: plan.treasure };
  // A symbol whose line was refused may have been meant as the key, or as the way through.
  const isInDoubt = [...report.doubted].some((symbol) => grid.symbols.includes(symbol.charCodeAt(0)));
  const locator = {
    placeOf: ({ x, y }: Cell) => placeOf(grid, (frame.top + y) * grid.width + frame.left + x),
  };
  if (maze && !isInDoubt) checkMaze(maze, locator, report, grid.offers.unreachable);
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
      ? placeIn(widest, Math.min(widest.text.length - 1, LIMITS.side))
      : { line: rows[Math.min(LIMITS.side, rows.length - 1)].line, column: 1 };
  if (refuseSize(across, down, tooFar, report)) return true;
  if (dialect !== 'lattice' || lattice) return false;
  report.add(startOf(rows[0]), { cause: 'not-a-lattice' });
  return true;
}

function compileText(text: string, options: CompileOptions, isWary = false): Compilation {
  const overrides = [...(options.legend ?? []), ...(options.populate ? POPULATE : [])];
  const { header, drawing } = findDrawing(text, overrides);
  header.finish();
  const { legend, settings, report } = header;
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
  const context = { declared: legend, hasTextures, isWary: isWary || settings.dialect === 'classic' };
  const reading = interpret(drawing, context, heard);
  const built = reading && build(reading, drawing.dialect, settings, heard);
  return done(isGuess ? { ...built, maze: undefined } : built);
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
