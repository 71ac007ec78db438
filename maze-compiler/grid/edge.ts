// What the first and last rows and columns of a drawing tell of its outline.
import { type Grid, isOpen, KIND } from './classify.ts';
import { cellAt, symbolAt } from './sheet.ts';

interface Side {
  /** The step that leads from the margin into the drawing. */
  readonly inward: number;
  readonly cells: readonly number[];
}

function sidesOf(grid: Grid): Side[] {
  const { columns, lines, width } = grid;
  const row = (y: number): number[] => columns.map((_, x) => cellAt(grid, x, y));
  const column = (x: number): number[] => lines.map((_, y) => cellAt(grid, x, y));
  return [
    { inward: width, cells: row(0) },
    { inward: -width, cells: row(lines.length - 1) },
    { inward: 1, cells: column(0) },
    { inward: -1, cells: column(columns.length - 1) },
  ];
}

function shareOfEdge(grid: Grid, counts: (cell: number) => boolean): number {
  const edge = sidesOf(grid).flatMap(({ cells }) => cells);
  return edge.filter(counts).length / edge.length;
}

/** Whether it is drawn in blocks, with dotted floor along much of its edge. */
export function hasDottedEdge(grid: Grid): boolean {
  return grid.blocks && shareOfEdge(grid, (cell) => symbolAt(grid, cell) === '.') > 0.4;
}

/** Whether it is drawn in blocks that go most of the way around its edge. */
export function isBoxOfBlocks(grid: Grid): boolean {
  return grid.blocks && shareOfEdge(grid, (cell) => !isOpen(grid.kinds[cell])) > 0.8;
}

/** The inward step of each side that has no wall at all: strokes run off both its ends, and none along it. */
export function findMissingSides(grid: Grid): number[] {
  const isMissing = ({ inward, cells }: Side): boolean => {
    const { kinds } = grid;
    const [along, off] = Math.abs(inward) === 1 ? [KIND.bar, KIND.dash] : [KIND.dash, KIND.bar];
    return (
      kinds[cells[0]] === off &&
      kinds[cells[cells.length - 1]] === off &&
      cells.every((cell) => kinds[cell] !== along)
    );
  };
  return sidesOf(grid)
    .filter(isMissing)
    .map(({ inward }) => inward);
}
