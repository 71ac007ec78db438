// Spreads over a grid from cell to 4-neighbour cell, nearest first.

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Whether to step onto a cell. */
type Gate = (cell: number, from: number) => boolean;

/**
 * Offers each neighbour of each reached cell to `enter`, which marks the cell and returns true to
 * take it, at most once. The seeds count as taken. Returns the reached cells in the order found.
 */
export function flood({ width, height }: Size, seeds: ArrayLike<number>, enter: Gate): Int32Array {
  const size = width * height;
  let queue = new Int32Array(seeds.length + 16);
  queue.set(seeds);
  let end = seeds.length;
  for (let next = 0; next < end; next++) {
    if (end + 4 > queue.length) {
      const longer = new Int32Array(queue.length * 4);
      longer.set(queue);
      queue = longer;
    }
    // A step off one side lands on the other. That is harmless, as every grid has a uniform border.
    const cell = queue[next];
    if (cell + 1 < size && enter(cell + 1, cell)) queue[end++] = cell + 1;
    if (cell > 0 && enter(cell - 1, cell)) queue[end++] = cell - 1;
    if (cell + width < size && enter(cell + width, cell)) queue[end++] = cell + width;
    if (cell >= width && enter(cell - width, cell)) queue[end++] = cell - width;
  }
  return queue.subarray(0, end);
}

/** A set of cells, both as a list and as a mask over the grid. */
export interface Region {
  readonly cells: Int32Array;
  readonly has: Uint8Array;
}

/** The seeds, and all the cells that can be reached from them through those that `admits`. */
export function spread(size: Size, seeds: ArrayLike<number>, admits: Gate): Region {
  const has = new Uint8Array(size.width * size.height);
  for (let at = 0; at < seeds.length; at++) has[seeds[at]] = 1;
  const cells = flood(size, seeds, (cell, from) => !has[cell] && admits(cell, from) && (has[cell] = 1) > 0);
  return { has, cells };
}

/** The first of the largest stretches of zeros, from its top left, and how many there are in all. It fills them. */
export function findLargest(size: Size, solid: Uint8Array | Uint16Array): [room: Int32Array, open: number] {
  const enter = (cell: number): boolean => solid[cell] === 0 && (solid[cell] = 1) > 0;
  let largest: Int32Array = new Int32Array(0);
  let open = 0;
  for (let cell = solid.indexOf(0); cell >= 0; cell = solid.indexOf(0, cell)) {
    solid[cell] = 1;
    const room = flood(size, [cell], enter);
    if (room.length > largest.length) largest = room;
    open += room.length;
  }
  return [largest, open];
}

/** The index offsets of a cell's four neighbours. */
export const stepsIn = ({ width }: Pick<Size, 'width'>): readonly number[] => [1, -1, width, -width];
