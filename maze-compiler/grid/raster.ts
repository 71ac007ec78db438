// The drawing as a grid of symbols, one to a cell, which remembers where each came from. Cells are
// named by their index, `y * width + x`.
import type { Place } from '../diagnostic.ts';
import { columnIn, type Row, widthOf } from '../text/rows.ts';

/** Blank cells on every side: one in which to close a wall, and one that is always outside. */
export const MARGIN = 2;
export const BLANK = 32;

export interface Raster {
  /** Both include the margins. */
  readonly width: number;
  readonly height: number;
  /** The character code in each cell. */
  readonly symbols: Uint16Array;
  /** The typed row that each row came from, and each column's position in it, margins left out. */
  readonly lines: readonly Row[];
  readonly columns: readonly number[];
  /** The places of symbols that a lattice moved into a room. */
  readonly moved: Map<number, Place>;
}

export function blankRaster(lines: readonly Row[], columns: readonly number[]): Raster {
  const width = columns.length + 2 * MARGIN;
  const height = lines.length + 2 * MARGIN;
  return {
    width,
    height,
    symbols: new Uint16Array(width * height).fill(BLANK),
    lines,
    columns,
    moved: new Map(),
  };
}

/** The index of the drawing's column `x` and row `y`. */
export function cellAt(raster: Raster, x: number, y: number): number {
  return (y + MARGIN) * raster.width + x + MARGIN;
}

export function isInMargin({ width, height }: Raster, cell: number): boolean {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return Math.min(x, y, width - 1 - x, height - 1 - y) < MARGIN;
}

/** One character to a cell. */
export function copyToRaster(rows: readonly Row[]): Raster {
  const raster = blankRaster(
    rows,
    Array.from({ length: widthOf(rows) }, (_, x) => x),
  );
  const { symbols } = raster;
  rows.forEach(({ text }, y) => {
    const start = cellAt(raster, 0, y);
    for (let x = 0; x < text.length; x++) symbols[start + x] = text.charCodeAt(x);
  });
  return raster;
}

function nearest(values: readonly unknown[], index: number): number {
  return Math.max(0, Math.min(values.length - 1, index - MARGIN));
}

/** Where a cell is in the file. A cell of the margin gets the place of the drawing's nearest. */
export function placeOf({ width, lines, columns, moved }: Raster, cell: number): Place {
  const [x, y] = [nearest(columns, cell % width), nearest(lines, Math.floor(cell / width))];
  return moved.get(cell) ?? { line: lines[y].line, column: columnIn(lines[y], columns[x]) };
}

export function symbolAt(raster: Raster, cell: number): string {
  return String.fromCharCode(raster.symbols[cell]);
}
