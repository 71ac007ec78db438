// Lines of sight over the grid, and what stops them.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildTerrain, type Terrain, TILE } from '../../../../maze-compiler/terrain.ts';
import { Random } from '../../../../src/core/random.ts';
import { castRay, isClear } from '../../../../src/labyrinth/rules/space/sight.ts';
import { floorCells, rubble } from '../mazes.ts';
import { draw } from '../scene.ts';

/** Whether the hunter sees the first guardian of a drawing, and the same the other way. */
function inSight(drawing: string) {
  const maze = draw(drawing);
  const [a, b] = [maze.hunter, maze.guardians[0]].map(({ x, y }) => [x + 0.5, y + 0.5] as const);
  const answer = isClear(buildTerrain(maze), ...a, ...b);
  expect(isClear(buildTerrain(maze), ...b, ...a)).toBe(answer);
  return answer;
}

describe('a line of sight', () => {
  test('runs along a row', () => {
    expect(
      inSight(`
      +-------+
      |C  T  G|
      +-------+`),
    ).toBe(true);
  });

  test('runs down a column', () => {
    expect(
      inSight(`
      +--+
      |CT|
      | ++
      |G|
      +-+`),
    ).toBe(true);
  });

  test.each(['|', 'X', '*', 'R', 'A'])('is stopped by %s', (symbol) => {
    expect(
      inSight(`
      +---+---+
      |C  ${symbol}  G|
      | Y   T |
      +-------+`),
    ).toBe(false);
  });

  test('does not slip through the seam where two walls meet diagonally', () => {
    expect(
      inSight(`
      +------+
      |C     |
      |  +   |
      | +    |
      |   G T|
      +------+`),
    ).toBe(false);
  });

  test('is stopped by a corner that it only touches', () => {
    expect(
      inSight(`
      +------+
      |C     |
      |  +   |
      |      |
      |   G T|
      +------+`),
    ).toBe(false);
  });

  test('passes a corner that it does not touch', () => {
    expect(
      inSight(`
      +------+
      |C     |
      |   +  |
      |      |
      |   G T|
      +------+`),
    ).toBe(true);
  });

  test('tells how far it went and which face it met', () => {
    const maze = draw(`
      +------+
      |C T  X|
      +------+`);
    const obstacle = { cell: 0, normalX: 0, normalY: 0 };
    expect(castRay(buildTerrain(maze), 1.5, 1.5, 11.5, 1.5, obstacle)).toBeCloseTo(0.45);
    expect(obstacle).toEqual({ cell: maze.width + 6, normalX: -1, normalY: 0 });
  });
});

/**
 * The slow way, with no walk over the grid: a segment touches a square unless they are apart along x,
 * along y, or because all four corners lie on one side of it. Points are in whole `units` to the cell,
 * so the arithmetic is exact and a touch of a corner is a true touch.
 */
function oracle({ width, tiles }: Terrain, units: number, [ax, ay]: number[], [bx, by]: number[]) {
  return tiles.every((tile, cell) => {
    if (tile === TILE.floor) return true;
    const [left, top] = [(cell % width) * units, Math.floor(cell / width) * units];
    const [right, bottom] = [left + units, top + units];
    if (Math.max(ax, bx) < left || Math.min(ax, bx) > right) return true;
    if (Math.max(ay, by) < top || Math.min(ay, by) > bottom) return true;
    const sides = [left, right].flatMap((x) =>
      [top, bottom].map((y) => (bx - ax) * (y - ay) - (by - ay) * (x - ax)),
    );
    return sides.every((side) => side > 0) || sides.every((side) => side < 0);
  });
}

// Halves put every point at a cell's centre, where lines often run along an axis or through corners.
test.each([2, 3, 10, 1000])('sight agrees with plain geometry both ways, to 1/%i of a cell', (units) => {
  const answers = new Set<boolean>();
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(0.05, 0.15, 0.35), (seed, density) => {
      const random = new Random(seed);
      const terrain = rubble(random, 12, density);
      const floor = floorCells(terrain);
      const somewhere = () => {
        const cell = random.pick(floor);
        return [cell % 12, Math.floor(cell / 12)].map(
          (whole) => whole * units + random.integer(1, units - 1),
        );
      };
      for (let line = 0; line < 60; line++) {
        const [a, b] = [somewhere(), somewhere()];
        const [ax, ay, bx, by] = [...a, ...b].map((value) => value / units);
        const expected = oracle(terrain, units, a, b);
        answers.add(expected);
        if (isClear(terrain, ax, ay, bx, by) !== expected || isClear(terrain, bx, by, ax, ay) !== expected)
          return false;
      }
      return true;
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(answers.size).toBe(2);
});
