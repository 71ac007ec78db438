// The cells that a drag of the pointer, or a fill, covers.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { areaBetween, cellsIn, holds, outlineOf } from '../maze/area.ts';
import type { Survey } from '../maze/survey.ts';

/** The cells after `from` up to `to`, each beside the last, so that a painted wall has no seam. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let [right, below] = [0, 0];
  return Array.from({ length: across + down }, () => {
    if ((right + 0.5) * down < (below + 0.5) * across) right++;
    else below++;
    return { x: from.x + right * Math.sign(to.x - from.x), y: from.y + below * Math.sign(to.y - from.y) };
  });
}

/** The rectangle with these two corners: the whole of it, or its outline. */
export function cellsOfBox(from: Cell, to: Cell, isFilled: boolean): Cell[] {
  return (isFilled ? cellsIn : outlineOf)(areaBetween(from, to));
}

/** The cells that are joined to `start`, side by side, and hold what it holds. */
export function cellsLike({ cells, width, height }: Survey, start: Cell): Cell[] {
  if (!holds({ x: 0, y: 0, width, height }, start)) return [];
  const code = cells[start.y * width + start.x];
  const isTaken = new Uint8Array(cells.length);
  const found: Cell[] = [];
  function take(x: number, y: number): void {
    const cell = y * width + x;
    if (x < 0 || x >= width || cells[cell] !== code || isTaken[cell]) return;
    isTaken[cell] = 1;
    found.push({ x, y });
  }
  take(start.x, start.y);
  for (const { x, y } of found) {
    take(x - 1, y);
    take(x + 1, y);
    take(x, y - 1);
    take(x, y + 1);
  }
  return found;
}
