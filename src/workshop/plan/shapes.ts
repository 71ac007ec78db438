// The cells that a drag of the pointer, or a fill, covers.
import type { Cell } from '../../../maze-compiler/maze.ts';
import { holds, NEIGHBOURS } from '../maze/area.ts';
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
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  const cells = [];
  for (let y = top; y <= bottom; y++) {
    const step = isFilled || y === top || y === bottom ? 1 : Math.max(1, right - left);
    for (let x = left; x <= right; x += step) cells.push({ x, y });
  }
  return cells;
}

/** The cells that are joined to `start`, side by side, and hold what it holds. */
export function cellsLike({ cells, width, height }: Survey, start: Cell): Cell[] {
  const plan = { x: 0, y: 0, width, height };
  if (!holds(plan, start)) return [];
  const isLeft = cells.map((code) => Number(code === cells[start.y * width + start.x]));
  const found: Cell[] = [];
  function take(x: number, y: number): void {
    if (!holds(plan, { x, y }) || !isLeft[y * width + x]) return;
    isLeft[y * width + x] = 0;
    found.push({ x, y });
  }
  take(start.x, start.y);
  for (const { x, y } of found) for (const [right, down] of NEIGHBOURS) take(x + right, y + down);
  return found;
}
