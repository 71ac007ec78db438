// Closes a maze: turns all that lies outside its outer wall into wall, and tells the author of each
// gap that was mended and each thing that was lost.
import type { Report } from '../diagnostic.ts';
import { cellsOf, type Grid, isOpen, KIND } from './classify.ts';
import { flood, type Region, stepsIn } from './flood.ts';
import { findSolid } from './outline.ts';
import { pieceAt, placeOf, symbolAt } from './raster.ts';

/** Warns once for each stretch of solid cells that borders floor. */
function reportGaps(grid: Grid, { cells, has: solid }: Region, report: Report): void {
  const { kinds, width, wall } = grid;
  const steps = stepsIn(grid);
  const isFloor = (cell: number): boolean => solid[cell] === 0 && isOpen(kinds[cell]);
  const isGap = (cell: number): boolean =>
    isFloor(cell - 1) || isFloor(cell + 1) || isFloor(cell - width) || isFloor(cell + width);
  const unreported = new Set(cells.filter(isGap).sort());
  for (const first of unreported) {
    unreported.delete(first);
    const gap = flood(grid, [first], (cell) => unreported.delete(cell));
    const inward = steps.find((step) => isFloor(first + step)) ?? 0;
    const stroke = wall ?? (Math.abs(inward) === 1 ? '|' : '-');
    const along = Math.abs(inward) === 1 ? width : 1;
    const liesPastWall = solid[first - along] && solid[first + along];
    if (gap.length === 1 && liesPastWall && kinds[first + inward] === KIND.thing) {
      if (wall) continue;
      const symbol = symbolAt(grid, first + inward);
      report.add(placeOf(grid, first + inward), { cause: 'thing-in-gap', symbol, stroke });
    } else {
      const place = { ...placeOf(grid, first), length: along === 1 ? gap.length : 1 };
      report.add(place, { cause: 'gap', stroke });
    }
  }
}

function sealPassages(grid: Grid, { has: solid }: Region, report: Report): void {
  const steps = stepsIn(grid);
  const around = [-grid.width, 0, grid.width].flatMap((row) => [row - 1, row, row + 1]);
  // What is solid and touches floor is the mended wall itself.
  const isOutside = (cell: number): boolean =>
    solid[cell] > 0 && around.every((step) => solid[cell + step] || !isOpen(grid.kinds[cell + step]));
  for (const passage of ['cracked', 'door'] as const) {
    let previous = 0;
    for (const cell of cellsOf(grid.kinds, KIND[passage])) {
      if (!steps.some((step) => isOutside(cell + step))) continue;
      grid.kinds[cell] = KIND.block;
      const piece = pieceAt(grid, cell);
      const fault = {
        cause: 'leads-outside',
        passage: piece === 'gate' || piece === 'grille' ? piece : passage,
      } as const;
      if (cell > previous + 1) report.add(placeOf(grid, cell), fault);
      previous = cell;
    }
  }
}

/** `markers` holds the cells of every hunter and treasure. Returns those of the things that were outside. */
export function close(grid: Grid, markers: readonly number[], report: Report): Int32Array {
  const { kinds } = grid;
  const solid = findSolid(grid, markers);
  if (solid.isUnwalled) report.add(placeOf(grid, 0), { cause: 'no-outer-wall', wall: grid.wall ?? '+ - |' });
  else reportGaps(grid, solid, report);
  sealPassages(grid, solid, report);
  const lost = solid.cells.filter((cell) => kinds[cell] === KIND.thing).sort();
  for (let at = 0; at < solid.cells.length; at++) kinds[solid.cells[at]] = KIND.block;
  return lost;
}
