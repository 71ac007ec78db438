// What the first and last rows and columns of a drawing tell of its outline.
import { type Grid, isOpen, KIND } from './classify.ts';
import { cellAt, type Raster } from './raster.ts';

/** With more of its border open than this share, a grid may have no outer wall, rather than gaps in one. */
export const OPEN_BORDER = 0.2;

interface Side {
  /** The step that leads from the margin into the drawing. */
  readonly inward: number;
  readonly cells: readonly number[];
}

/** Clockwise from the top, as are the cells of each. */
export function sidesOf(raster: Raster): Side[] {
  const { columns, lines, width } = raster;
  const row = (y: number): number[] => columns.map((_, x) => cellAt(raster, x, y));
  const column = (x: number): number[] => lines.map((_, y) => cellAt(raster, x, y));
  return [
    { inward: width, cells: row(0) },
    { inward: -1, cells: column(columns.length - 1) },
    { inward: -width, cells: row(lines.length - 1).reverse() },
    { inward: 1, cells: column(0).reverse() },
  ];
}

function openShareOfEdge(grid: Grid): number {
  const edge = sidesOf(grid).flatMap(({ cells }) => cells);
  return edge.filter((cell) => isOpen(grid.kinds[cell])).length / edge.length;
}

/** Whether it is drawn in blocks that go most of the way around its edge. */
export function isBoxOfBlocks(grid: Grid): boolean {
  return grid.wall !== undefined && openShareOfEdge(grid) < OPEN_BORDER;
}

/** The kinds of stroke that run along a side, and off it. */
function strokesAt({ inward }: Side): [along: number, off: number] {
  return Math.abs(inward) === 1 ? [KIND.bar, KIND.dash] : [KIND.dash, KIND.bar];
}

/** The inward step of each side that has no wall at all: strokes run off both its ends, and none along it. */
export function findMissingSides(grid: Grid): number[] {
  return sidesOf(grid).flatMap((side) => {
    const [along, off] = strokesAt(side);
    const kinds = side.cells.map((cell) => grid.kinds[cell]);
    return kinds[0] === off && kinds.at(-1) === off && !kinds.includes(along) ? side.inward : [];
  });
}

/** Whether only inner walls are drawn: the edge is mostly open, and on three sides no stroke runs along it. */
export function hasOnlyInnerWalls(grid: Grid): boolean {
  const has = ({ cells }: Side, kind: number): boolean => cells.some((cell) => grid.kinds[cell] === kind);
  const bare = sidesOf(grid).filter((side) => !has(side, strokesAt(side)[0]));
  return (
    bare.length >= 3 && bare.some((side) => has(side, strokesAt(side)[1])) && openShareOfEdge(grid) > 0.5
  );
}
