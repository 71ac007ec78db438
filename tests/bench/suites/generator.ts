// How the generator's time grows with the size of the maze.
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { type Figure, timeMs, within } from '../figure.ts';

export function measure(): Figure[] {
  const [small, largest] = [632, 2000].map((side) =>
    timeMs(() => generateMaze({ width: side, height: side, seed: 1 }), 3),
  );
  return [within('Generator: 2,000 × 2,000 against a tenth of the cells', largest, small, 12)];
}
