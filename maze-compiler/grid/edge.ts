// What the first and last rows and columns of a drawing tell of its outline.
import { type Grid, isOpen, KIND } from './classify.ts';
import { cellAt } from './sheet.ts';

interface Side {
  /** The step that leads from the margin into the drawing. */
  readonly inward: number;
  readonly kinds: readonly number[];
}

function sidesOf(grid: Grid): Side[] {
  const { columns, lines, width, kinds } = grid;
  const row = (y: number): number[] => columns.map((_, x) => kinds[cellAt(grid, x, y)]);
  const column = (x: number): number[] => lines.map((_, y) => kinds[cellAt(grid, x, y)]);
  return [
    { inward: width, kinds: row(0) },
    { inward: -width, kinds: row(lines.length - 1) },
    { inward: 1, kinds: column(0) },
    { inward: -1, kinds: column(columns.length - 1) },
  ];
}

/** Whether it is drawn in blocks that go most of the way around its edge. */
export function isBoxOfBlocks(grid: Grid): boolean {
  const edge = grid.blocks ? sidesOf(grid).flatMap(({ kinds }) => kinds) : [];
  return edge.filter((kind) => !isOpen(kind)).length > 0.8 * edge.length;
}

/** The inward step of each side that has no wall at all: strokes run off both its ends, and none along it. */
export function findMissingSides(grid: Grid): number[] {
  const isMissing = ({ inward, kinds }: Side): boolean => {
    const [along, off] = Math.abs(inward) === 1 ? [KIND.bar, KIND.dash] : [KIND.dash, KIND.bar];
    return kinds[0] === off && kinds.at(-1) === off && !kinds.includes(along);
  };
  return sidesOf(grid)
    .filter(isMissing)
    .map(({ inward }) => inward);
}
