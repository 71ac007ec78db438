// What the hunter's map may show.
import { expect, test } from 'vitest';
import { Explored } from '../../../src/labyrinth/view/map/explored.ts';
import { worldOf } from '../rules/mazes.ts';

test('the map learns what the hunter sees, with its walls, and nothing behind them', () => {
  const world = worldOf(`
+-----------+
|C          |
+---------+ |
|T          |
+-----------+`);
  const { maze } = world;
  const explored = new Explored(world);
  const known = () =>
    maze.rows.map((row, y) =>
      row.replace(/./g, (tile, x) => (explored.has(y * maze.width + x) ? tile.replace('+', '#') : '?')),
    );
  expect(known()).toEqual([
    '#############', //
    '#...........#',
    '###########?#',
    '?????????????',
    '?????????????',
  ]);

  Object.assign(world.hunter, { x: 11.5, y: 3.5, heading: Math.PI });
  for (let tick = 0; tick < 30; tick++) explored.lookAround();
  expect(known().join('')).not.toContain('?');
});
