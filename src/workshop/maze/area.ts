// A rectangle of cells.
import type { Cell } from '../../../maze-compiler/maze.ts';

export interface Area extends Cell {
  readonly width: number;
  readonly height: number;
}

/** The steps, to the right and down, to the four cells beside one. */
export const NEIGHBOURS = [[1, 0], [-1, 0], [0, 1], [0, -1]]; // prettier-ignore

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

export function cellsIn({ x, y, width, height }: Area): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
  }));
}
