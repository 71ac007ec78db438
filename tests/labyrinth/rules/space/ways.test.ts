import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { NEIGHBOURS, UNUSUAL, WAY, Ways } from '../../../../src/labyrinth/rules/space/ways.ts';
import { rubble } from '../mazes.ts';

const SIDE = 9;

function wallsAround({ tiles }: Ways, cell: number) {
  const around = NEIGHBOURS.map((at) => tiles[cell + (Math.floor(at / 3) - 1) * SIDE + (at % 3) - 1]);
  if (Math.max(tiles[cell], ...around) > WAY.solid) return UNUSUAL;
  return around.reduce((walls, way, bit) => walls | (way << bit), 0);
}

test("each cell's walls keep up with every change of a tile, out to the edge of the maze", () => {
  const random = new Random(1);
  const ways = new Ways(rubble(random, SIDE, 0.3));
  const inner = [...ways.tiles.keys()].filter((cell) =>
    [cell % SIDE, Math.floor(cell / SIDE)].every((at) => at > 0 && at < SIDE - 1),
  );
  for (let change = 0; change < 300; change++) {
    expect(inner.map((cell) => ways.walls[cell])).toEqual(inner.map((cell) => wallsAround(ways, cell)));
    const way = random.chance(0.05) ? WAY.barrier : random.pick([WAY.open, WAY.solid]);
    ways.set(random.integer(0, SIDE * SIDE - 1), way);
  }
});
