// Lays a drawing of any spelling on the one raster that the later stages work on, with one legend.
import type { Report } from './diagnostic.ts';
import { OPEN_BORDER } from './grid/edge.ts';
import type { End } from './grid/markers.ts';
import { BLANK, copyToRaster, placeOf, type Raster } from './grid/raster.ts';
import type { Drawing } from './plain/drawing.ts';
import { closeLattice, standInGaps } from './plain/gaps.ts';
import { type EndOffers, offersForEnds, OWN_OFFERS, refuseGuess, settleNumbers } from './plain/guesses.ts';
import { type Context, Interpretation } from './plain/interpretation.ts';
import { hasHunter } from './plain/lines.ts';
import { LATTICE_PITCH, redrawLattice } from './plain/rooms.ts';
import { BUILT_IN, type Legend, overruled, WALL } from './text/legend.ts';
import { holds, type Row } from './text/rows.ts';
import { isNumber } from './text/symbols.ts';

export interface Reading extends Raster {
  /** The symbol that its walls are drawn in, if it is a grid of blocks. */
  readonly wall?: string;
  /** In a plain maze, how many cells apart two markers may be and still be one. Else 0. */
  readonly markerSpacing: number;
  /** Whether the raster has wall all around it already. */
  readonly isClosed?: boolean;
  readonly offers: EndOffers;
}

function asOwn(rows: readonly Row[], declared: Legend): Reading {
  const legend = overruled(BUILT_IN, declared, ([symbol]) => holds(rows, symbol));
  return { ...copyToRaster(rows, legend), markerSpacing: 0, offers: OWN_OFFERS };
}

/**
 * Stands the missing ends in the gaps of a grid of cells, and returns whether that leaves it closed. Where
 * floor is spelt out, all of it is maze and a space is the void around a ragged map, so there is no outside
 * to look for. Among `#`, though, dots may be padding.
 */
function closeField(maze: Interpretation, missing: readonly End[], report: Report): boolean {
  const leaks = standInGaps(maze, missing, report);
  const { raster, census } = maze;
  const { rows, wall = '#', floor } = maze.drawing;
  const isRagged = census.has(' ') || rows.some(({ text }) => text.length !== rows[0].text.length);
  if (floor === ' ' || (isRagged ? !isNumber(wall) : wall === '#' && floor === '.')) return false;
  maze.legend.set(' ', WALL);
  const isFloor = (cell: number): boolean => raster.symbols[cell] !== BLANK;
  const open = maze.gaps.flatMap(({ cells }) => cells).filter(isFloor);
  if (open.length > OPEN_BORDER * 2 * (raster.columns.length + raster.lines.length - 2))
    report.add(placeOf(raster, 0), { cause: 'no-outer-wall', wall });
  else
    for (const { entry } of leaks)
      if (isFloor(entry)) report.add(placeOf(raster, entry), { cause: 'gap', stroke: wall });
  return true;
}

/** Nothing, where it has reported that the reading would be a guess. */
export function interpret(drawing: Drawing, context: Context, report: Report): Reading | undefined {
  const { dialect, rows, lattice, wall } = drawing;
  const isOwn = !wall && hasHunter(rows, context.declared);
  if (dialect === 'classic' && (isOwn || context.isWary)) return asOwn(rows, context.declared);
  const maze = new Interpretation(drawing, { ...context, isOwn });
  if (dialect === 'classic' && !maze.hasEnds()) return asOwn(rows, context.declared);

  const { legend, custom } = maze;
  const offers = custom.isOwn ? OWN_OFFERS : offersForEnds(maze);
  if (!custom.isOwn) settleNumbers(maze, report);
  if (wall && refuseGuess(maze, report)) return undefined;
  const trustsGaps = !context.isWary || (lattice && maze.missing().length === 2);
  const missing = custom.usesGaps && trustsGaps ? maze.missing() : [];
  const markerSpacing = custom.isOwn ? 0 : lattice ? LATTICE_PITCH : 1;
  const raster = lattice ? redrawLattice(lattice, legend, report) : maze.raster;
  if (lattice) closeLattice(raster, missing, report);
  const isClosed = wall !== undefined && closeField(maze, missing, report);
  return { ...raster, wall, markerSpacing, offers, isClosed };
}
