// Which cells are drawn: all that can be seen, and little else.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { TURN } from '../../../../src/core/math.ts';
import { Random } from '../../../../src/core/random.ts';
import { castRay } from '../../../../src/labyrinth/rules/space/sight.ts';
import { VisibleCells } from '../../../../src/labyrinth/view/scenery/visible-cells.ts';
import { worldOf } from '../../rules/mazes.ts';
import { anyWorld, room } from './support.ts';

test('every point that the rules let the hunter see lies in a cell that is drawn', () => {
  fc.assert(
    fc.property(anyWorld, fc.nat(), ({ terrain }, seed) => {
      const random = new Random(seed);
      const cell = random.pick([...terrain.tiles.keys()].filter((at) => terrain.tiles[at] === TILE.floor));
      const x = (cell % terrain.width) + random.pick([0, 0.5, random.next()]);
      const y = Math.floor(cell / terrain.width) + random.pick([0, 0.5, random.next()]);
      const [heading, halfAngle] = [random.between(-9, 9), random.between(0.3, TURN / 2)];
      const visible = new VisibleCells(terrain, 36);
      visible.find(x, y, heading, halfAngle);
      const missed = Array.from({ length: 1000 }, () => {
        const angle = heading + random.between(-halfAngle, halfAngle);
        const [dx, dy] = [Math.cos(angle) * 30, Math.sin(angle) * 30];
        const share = castRay(terrain, x, y, x + dx, y + dy) * random.between(0.01, 0.999);
        return [Math.floor(x + dx * share), Math.floor(y + dy * share)];
      }).filter(([column, row]) => !visible.has(column, row));
      expect(missed).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('nothing is drawn behind the eye or behind a wall, but a crate can be seen over', () => {
  const { terrain } = worldOf(`
+---------+
|   C X   |
| +-------+
|        T|
+---------+`);
  const visible = new VisibleCells(terrain, 36);
  visible.find(4.5, 1.5, 0, TURN / 8);
  expect([visible.has(8, 1), visible.has(2, 1), visible.has(6, 3)]).toEqual([true, false, false]);
});

test('a hall four times the size shows no more cells', () => {
  const counts = [100, 200].map((side) => {
    const visible = new VisibleCells(worldOf(room(side, side)).terrain, 36);
    visible.find(50.5, 50.5, 1, TURN / 8);
    return visible.count;
  });
  expect(counts[1]).toBe(counts[0]);
  expect(counts[0]).toBeLessThan(1200);
});
