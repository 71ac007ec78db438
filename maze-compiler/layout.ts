// Where the cells of a compiled plan are in its text, for an editor that shows both.
import type { Crop } from './grid/assemble.ts';
import { MARGIN, type Raster } from './grid/raster.ts';
import { columnIn, type Row } from './text/rows.ts';
import type { Dialect } from './text/settings.ts';

export interface Layout {
  readonly dialect: Dialect;
  /** The line of each row and the column of each column, from 1; 0 for wall that was added around. */
  readonly lines: readonly number[];
  readonly columns: readonly number[];
  /** By `y`, the columns of any row that may not be typed in line with the others, as after `maze = [[`. */
  readonly strays?: ReadonlyMap<number, ArrayLike<number>>;
}

/** The column of each cell in a row of the plan. */
export function columnsOfRow({ columns, strays }: Layout, y: number): ArrayLike<number> {
  return strays?.get(y) ?? columns;
}

export function layoutOf({ lines, columns }: Raster, frame: Crop, dialect: Dialect): Layout {
  const rows = Array.from({ length: frame.height }, (_, y): Row | undefined => lines[frame.top + y - MARGIN]);
  const columnsOf = (row: Row): Int32Array => {
    const typed = new Int32Array(frame.width);
    for (let x = 0; x < columns.length; x++) typed[x + MARGIN - frame.left] = columnIn(row, columns[x]);
    return typed;
  };
  const model = lines.reduce((widest, row) => (row.text.length >= widest.text.length ? row : widest));
  const isInLine = (row: Row): boolean =>
    row.columns === model.columns && (row.columns !== undefined || row.column === model.column);
  const strays = rows.flatMap((row, y) => (row && !isInLine(row) ? [[y, columnsOf(row)] as const] : []));
  return {
    dialect,
    lines: rows.map((row) => row?.line ?? 0),
    columns: Array.from(columnsOf(model)),
    ...(strays.length > 0 && { strays: new Map(strays) }),
  };
}
