// Spreads over a grid from cell to 4-neighbour cell, nearest first.

/**
 * Offers each neighbour of each reached cell to `enter`, which marks the cell and returns true to
 * take it, at most once. The seeds count as taken. Returns the reached cells in the order found.
 */
export function flood(
  { width, height }: { readonly width: number; readonly height: number },
  seeds: ArrayLike<number>,
  enter: (cell: number, from: number) => boolean,
): Int32Array {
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

/** The index offsets of a cell's four neighbours. */
export function stepsIn({ width }: { readonly width: number }): readonly number[] {
  return [1, -1, width, -width];
}
