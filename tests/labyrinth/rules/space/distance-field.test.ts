// Shortest walks, round corners and through teleporters.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildTerrain } from '../../../../maze-compiler/terrain.ts';
import { Random } from '../../../../src/core/random.ts';
import { DistanceField } from '../../../../src/labyrinth/rules/space/distance-field.ts';
import { indexOf } from '../../../../src/labyrinth/rules/space/grid.ts';
import { WAY, Ways } from '../../../../src/labyrinth/rules/space/ways.ts';
import { floorCells, rubble } from '../mazes.ts';
import { draw } from '../scene.ts';

function walkToTreasure(drawing: string, limit?: number) {
  const maze = draw(drawing);
  const field = new DistanceField(new Ways(buildTerrain(maze), maze.teleporters));
  return field.restart(indexOf(maze, maze.treasure)).walkFrom(indexOf(maze, maze.hunter), limit);
}

test('a walk takes diagonals across open floor', () => {
  expect(
    walkToTreasure(`
    +-----+
    |C    |
    |     |
    |    T|
    +-----+`),
  ).toBeCloseTo(2 + 2 * Math.SQRT2, 3);
});

test('a walk cuts no corner', () => {
  expect(
    walkToTreasure(`
    +---+
    |C  |
    +-+ |
    |T  |
    +---+`),
  ).toBe(6);
});

test('a walk takes a teleporter, which costs no steps', () => {
  expect(
    walkToTreasure(`
    +---+----+
    |C 1|1  T|
    +---+----+`),
  ).toBe(5);
});

test('to get past a teleporter, a walk goes through, steps off and comes back', () => {
  expect(
    walkToTreasure(`
    +-----+--+
    |C 1 T|1 |
    +-----+--+`),
  ).toBe(6);
});

test('a field that is cut off knows nothing beyond its limit', () => {
  const corridor = `
    +------+
    |C    T|
    +------+`;
  expect(walkToTreasure(corridor, 5)).toBe(5);
  expect(walkToTreasure(corridor, 4.9)).toBe(Infinity);
});

/** Each cell that one step can enter from `cell`, with the length of that step. */
function stepsFrom({ tiles, width }: Ways, cell: number) {
  const steps = new Map<number, number>();
  for (const dx of [-1, 0, 1]) {
    for (const dy of [-1, 0, 1]) {
      const cutsCorner = dx && dy && (tiles[cell + dx] !== WAY.open || tiles[cell + dy * width] !== WAY.open);
      const next = cell + dy * width + dx;
      if (next !== cell && tiles[next] !== WAY.solid && !cutsCorner) steps.set(next, Math.hypot(dx, dy));
    }
  }
  return steps;
}

/** The slow way: improve every cell's walk from its neighbours', until nothing changes. */
function plainSearch(ways: Ways, cells: number[], target: number) {
  const walks = new Map(cells.map((cell) => [cell, cell === target ? 0 : Infinity]));
  const steps = cells.map((cell) => [cell, stepsFrom(ways, cell)] as const);
  for (let changed = true; changed;) {
    changed = false;
    for (const [cell, options] of steps) {
      for (const [next, length] of options) {
        const walk = length + walks.get(ways.landing(next))!;
        if (walk >= walks.get(cell)! - 1e-9) continue;
        walks.set(cell, walk);
        changed = true;
      }
    }
  }
  return walks;
}

test('fields agree with a plain search as walls fall, and their steps add up to their distances', () => {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(0.05, 0.2, 0.35), fc.nat(3), (seed, density, pairs) => {
      const random = new Random(seed);
      const terrain = rubble(random, 14, density);
      const cells = floorCells(terrain);
      const shuffled = cells
        .map((cell) => [random.next(), cell])
        .sort((a, b) => a[0] - b[0])
        .map(([, cell]) => cell);
      const place = () => {
        const cell = shuffled.pop()!;
        return { x: cell % 14, y: Math.floor(cell / 14) };
      };
      const ways = new Ways(
        terrain,
        Array.from({ length: pairs }, () => [place(), place()] as const),
      );
      for (const barrier of shuffled.splice(0, 5)) ways.tiles[barrier] = WAY.barrier;
      const target = shuffled.pop()!;
      // Used once before, to show that a restart leaves nothing behind.
      const field = new DistanceField(ways);
      field.restart(shuffled[0]).walkFrom(shuffled[1], 4);
      // Walls that fall while the search is under way, or over, leave it as right as a fresh one.
      const fallen = shuffled.splice(2, 12);
      for (const cell of fallen) ways.tiles[cell] = WAY.solid;
      field.restart(target);
      for (const cell of fallen) {
        field.spread(random.integer(0, 60));
        ways.tiles[cell] = WAY.open;
        field.opened(cell);
      }
      for (const [cell, expected] of plainSearch(ways, cells, target)) {
        const walk = field.walkFrom(cell);
        if (walk !== expected && !(Math.abs(walk - expected) < 0.01))
          throw new Error(`${cell}: ${walk} ≠ ${expected}`);
        if (walk === 0 || walk === Infinity) continue;
        const [next] = field.wayFrom(cell, 1);
        const rest = field.walkFrom(ways.landing(next));
        if (!(Math.abs(stepsFrom(ways, cell).get(next)! + rest - walk) < 0.01))
          throw new Error(`${cell}: bad step`);
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('from wherever it has a walk, a field leads to its source, even if that is a teleporter', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = new Random(seed);
      const terrain = rubble(random, 8, 0.45);
      const cells = floorCells(terrain);
      const pads = [...new Set([random.pick(cells), random.pick(cells)])];
      fc.pre(pads.length === 2);
      const [one, other] = pads.map((cell) => ({ x: cell % 8, y: Math.floor(cell / 8) }));
      const ways = new Ways(terrain, [[one, other]]);
      const field = new DistanceField(ways).restart(pads[0]);
      return cells.every((cell) => {
        if (cell === field.source || field.walkFrom(cell) === Infinity) return true;
        const last = field.wayFrom(cell, 200).at(-1)!;
        return last === field.source || ways.landing(last) === field.source;
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});
