// The cheapest walk over cells that each have a price.
import { WAY, type Ways } from '../../../src/labyrinth/rules/space/ways.ts';

/**
 * The cells to step into, from `start` to the first cell that `isEnd`, or undefined if there is no way.
 * `price` is that of one straight step into a cell: at least 1, or `Infinity` to keep out.
 */
export function cheapestPath(
  ways: Ways,
  start: number,
  isEnd: (cell: number) => boolean,
  price: (cell: number) => number,
): number[] | undefined {
  const { width, tiles } = ways;
  const costs = new Float64Array(tiles.length).fill(Infinity);
  const cameFrom = new Int32Array(tiles.length);
  // Dijkstra's search, with a list of cells for each whole cost in place of a heap.
  const queue: number[][] = [[start]];
  costs[start] = 0;
  for (let cost = 0; cost < queue.length; cost++) {
    for (const entered of queue[cost] ?? []) {
      if (Math.floor(costs[entered]) !== cost) continue;
      const cell = entered === start ? start : ways.landing(entered);
      if (isEnd(cell)) {
        const path = [];
        for (let back = entered; back !== start; back = cameFrom[back]) path.push(back);
        return path.reverse();
      }
      for (let down = -width; down <= width; down += width) {
        for (let across = -1; across <= 1; across++) {
          const next = cell + down + across;
          const slants = down !== 0 && across !== 0;
          if (next === cell || tiles[next] === WAY.solid || costs[next] <= cost) continue;
          if (slants && (tiles[cell + down] !== WAY.open || tiles[cell + across] !== WAY.open)) continue;
          const total = costs[entered] + price(next) * (slants ? Math.SQRT2 : 1);
          if (total >= costs[next]) continue;
          costs[next] = total;
          cameFrom[next] = entered;
          (queue[Math.floor(total)] ??= []).push(next);
        }
      }
    }
  }
  return undefined;
}
