// The drawing as a grid of symbols, one to a cell, which remembers where each came from. Cells are
// named by their index, `y * width + x`.
import type { Span } from '../diagnostic.ts';
import type { Legend } from '../text/legend.ts';
import { placeIn, type Row, widthOf } from '../text/rows.ts';
import type { PieceName } from '../things.ts';

/** Blank cells on every side: one in which to close a wall, and one that is always outside. */
export const MARGIN = 2;
export const BLANK = 32;

export interface Raster {
  /** Both include the margins. */
  readonly width: number;
  readonly height: number;
  /** The character code in each cell. */
  readonly symbols: Uint16Array;
  /** The meaning of every symbol: declared, customary or built in. */
  readonly legend: Legend;
  /** The typed row that each row came from, and each column's position in it, margins left out. */
  readonly lines: readonly Row[];
  readonly columns: readonly number[];
  /** The places of symbols that a lattice moved into a room. */
  readonly moved: Map<number, Span>;
}

export function blankRaster(lines: readonly Row[], columns: readonly number[], legend: Legend): Raster {
  const width = columns.length + 2 * MARGIN;
  const height = lines.length + 2 * MARGIN;
  const symbols = new Uint16Array(width * height).fill(BLANK);
  return { width, height, symbols, legend, lines, columns, moved: new Map() };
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
export function copyToRaster(rows: readonly Row[], legend: Legend): Raster {
  const raster = blankRaster(rows, [...Array(widthOf(rows)).keys()], legend);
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
export function placeOf({ width, lines, columns, moved }: Raster, cell: number): Span {
  const [x, y] = [nearest(columns, cell % width), nearest(lines, Math.floor(cell / width))];
  return moved.get(cell) ?? placeIn(lines[y], columns[x]);
}

export const symbolAt = (raster: Raster, cell: number): string => String.fromCharCode(raster.symbols[cell]);

export function pieceAt(raster: Raster, cell: number): PieceName | undefined {
  return raster.legend.get(symbolAt(raster, cell))?.type;
}
