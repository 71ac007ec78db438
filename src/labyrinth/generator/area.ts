// Rectangles of cells, and how to cut one into several with walls between them.
import type { Cell } from '../../../maze-compiler/maze.ts';

export interface Area extends Cell {
  readonly width: number;
  readonly height: number;
}

/** No slice is thinner than this, in cells. */
export const THINNEST = 3;

/** Cuts an area into columns or rows, whose sizes go with `weights`. It must have room for them all. */
export function slice(area: Area, intoColumns: boolean, weights: readonly number[]): Area[] {
  const { x, y, width, height } = area;
  let spare = (intoColumns ? width : height) + 1 - weights.length * (THINNEST + 1);
  let weightLeft = weights.reduce((sum, weight) => sum + weight);
  let from = 0;
  return weights.map((weight) => {
    const extra = Math.round((spare * weight) / weightLeft);
    const size = THINNEST + extra;
    const part = intoColumns
      ? { x: x + from, y, width: size, height }
      : { x, y: y + from, width, height: size };
    spare -= extra;
    weightLeft -= weight;
    from += size + 1;
    return part;
  });
}

export function middleOf({ x, y, width, height }: Area): Cell {
  return { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) };
}

/** The area that has these two cells as opposite corners, grown by `more` to the right and downwards. */
export function between(a: Cell, b: Cell, more = 0): Area {
  const [width, height] = [Math.abs(a.x - b.x) + 1 + more, Math.abs(a.y - b.y) + 1 + more];
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
}

export function shrunk({ x, y, width, height }: Area, margin: number): Area {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

export function cellsIn({ x, y, width, height }: Area): Cell[] {
  const cells: Cell[] = [];
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) cells.push({ x: column, y: row });
  return cells;
}

/** The cells along the edges of an area. */
export function rimOf(area: Area): Cell[] {
  const [right, bottom] = [area.x + area.width - 1, area.y + area.height - 1];
  return cellsIn(area).filter(({ x, y }) => x === area.x || x === right || y === area.y || y === bottom);
}

export function sidesOf({ x, y }: Cell): Cell[] {
  return [
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
    { x, y: y - 1 },
  ];
}
