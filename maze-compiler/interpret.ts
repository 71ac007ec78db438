// Lays a drawing of any spelling on the one sheet that the later stages work on, with one legend.
import type { Report } from './diagnostic.ts';
import { BLANK, cellAt, copyToSheet, fillMargin, placeOf, type Sheet, symbolAt } from './grid/sheet.ts';
import type { Drawing } from './plain/drawing.ts';
import { closeLattice, type Gap, standInGaps } from './plain/gaps.ts';
import { type EndOffers, offersForEnds, OWN_OFFERS, refuseGuess, settleNumbers } from './plain/guesses.ts';
import { type Context, Interpretation } from './plain/interpretation.ts';
import { hasHunter } from './plain/lines.ts';
import { LATTICE_PITCH, redrawLattice } from './plain/rooms.ts';
import { BUILT_IN, type Legend, overruled, WALL } from './text/legend.ts';
import { isNumber } from './text/symbols.ts';

export interface Reading {
  readonly sheet: Sheet;
  /** The meaning of every symbol: declared, customary or built in. */
  readonly legend: Legend;
  /** In a plain maze, how many cells apart two markers may be and still be one. Else 0. */
  readonly markerSpacing: number;
  /** Whether the sheet has wall all around it already. */
  readonly isClosed?: boolean;
  readonly offers: EndOffers;
}

/** With more of its border open than this share, a grid has no outer wall, rather than gaps in one. */
const OPEN_BORDER = 0.2;

function asOwn(sheet: Sheet, declared: Legend): Reading {
  const legend = overruled(BUILT_IN, declared, (symbol) => sheet.symbols.includes(symbol.charCodeAt(0)));
  return { sheet, legend, markerSpacing: 0, offers: OWN_OFFERS };
}

/** Whether the drawing is a field with floor up to its edge, of which none may be given up to mend its border. */
function isField(maze: Interpretation, openShare: number): boolean {
  const { sheet, census } = maze;
  const { rows, wall = '#', floor } = maze.drawing;
  // Spaces may be the outside, unless the maze starts in the very corner of them.
  if (floor === ' ') return openShare > 0.3 && maze.lettered()[0] === cellAt(sheet, 0, 0);
  if (census.has(' ') || rows.some(({ text }) => text.length !== rows[0].text.length)) return isNumber(wall);
  if (wall !== '#' || floor !== '.') return true;
  // Among `#`, a few dots are gaps to mend, and very many may be padding. The later stages tell which.
  const open = maze.gaps.flatMap(({ cells }) => cells);
  const dots = open.filter((cell) => symbolAt(sheet, cell) === '.').length;
  return openShare > OPEN_BORDER && open.length >= 8 && (openShare * dots) / open.length <= 0.4;
}

/** Puts a wall around a field, and returns whether the drawing is one. */
function closeField(maze: Interpretation, leaks: readonly Gap[], report: Report): boolean {
  const { sheet } = maze;
  const { wall = '#', floor } = maze.drawing;
  const isFloor = (cell: number): boolean => floor === ' ' || sheet.symbols[cell] !== BLANK;
  const open = maze.gaps.flatMap(({ cells }) => cells).filter(isFloor);
  const openShare = open.length / (2 * (sheet.columns.length + sheet.lines.length - 2));
  if (!isField(maze, openShare)) return false;
  // Where floor is spelt out, a space is the void around a ragged map.
  if (floor === ' ') fillMargin(sheet, wall);
  else maze.legend.set(' ', WALL);
  if (openShare > OPEN_BORDER) report.add(placeOf(sheet, 0), { cause: 'no-outer-wall', wall });
  else
    for (const { entry } of leaks)
      if (isFloor(entry)) report.add(placeOf(sheet, entry), { cause: 'gap', stroke: wall });
  return true;
}

/** Nothing, where it has reported that the reading would be a guess. */
export function interpret(drawing: Drawing, context: Context, report: Report): Reading | undefined {
  const { dialect, rows, lattice, wall } = drawing;
  const isOwn = !wall && hasHunter(rows, context.declared);
  if (isOwn && dialect === 'classic') return asOwn(copyToSheet(rows), context.declared);
  const maze = new Interpretation(drawing, { ...context, isOwn });
  const { legend, custom } = maze;
  if (dialect === 'classic' && (context.isWary || !maze.hasEnds()))
    return asOwn(maze.sheet, context.declared);

  const offers = custom.isOwn ? OWN_OFFERS : offersForEnds(maze);
  if (!custom.isOwn) settleNumbers(maze, report);
  if (wall && refuseGuess(maze, report)) return undefined;
  const trustsGaps = !context.isWary || (lattice && maze.missing().length === 2);
  const missing = custom.usesGaps && trustsGaps ? maze.missing() : [];
  const markerSpacing = custom.isOwn ? 0 : lattice ? LATTICE_PITCH : 1;
  if (lattice) {
    const sheet = redrawLattice(lattice, legend, report);
    closeLattice(sheet, missing, legend, report);
    return { sheet, legend, markerSpacing, offers };
  }
  const gaps = wall ? standInGaps(maze.sheet, maze.gaps, missing, wall, legend, report) : undefined;
  return {
    sheet: maze.sheet,
    legend,
    markerSpacing,
    offers,
    isClosed: gaps && closeField(maze, gaps, report),
  };
}
