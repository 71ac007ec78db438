// A rectangle of cells.
import type { Cell } from '../../../maze-compiler/maze.ts';

export interface Area extends Cell {
  readonly width: number;
  readonly height: number;
}

/** The rectangle with these two corners. */
export function areaBetween(one: Cell, other: Cell): Area {
  const [width, height] = [Math.abs(one.x - other.x) + 1, Math.abs(one.y - other.y) + 1];
  return { x: Math.min(one.x, other.x), y: Math.min(one.y, other.y), width, height };
}

export function holds({ x, y, width, height }: Area, place: Cell): boolean {
  return place.x >= x && place.x < x + width && place.y >= y && place.y < y + height;
}

/** The part that lies on a plan, if any does. */
export function clipped(area: Area, plan: Pick<Area, 'width' | 'height'>): Area | undefined {
  const [x, y] = [Math.max(0, area.x), Math.max(0, area.y)];
  const width = Math.min(plan.width, area.x + area.width) - x;
  const height = Math.min(plan.height, area.y + area.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function forEachCell({ x, y, width, height }: Area, visit: (cell: Cell) => void): void {
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) visit({ x: column, y: row });
}

export function cellsIn(area: Area): Cell[] {
  const cells: Cell[] = [];
  forEachCell(area, (cell) => cells.push(cell));
  return cells;
}

export function outlineOf({ x, y, width, height }: Area): Cell[] {
  const cells = [];
  for (let down = 0; down < height; down++) {
    const step = down === 0 || down === height - 1 ? 1 : Math.max(1, width - 1);
    for (let right = 0; right < width; right += step) cells.push({ x: x + right, y: y + down });
  }
  return cells;
}
