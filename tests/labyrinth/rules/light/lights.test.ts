// Where light falls, and what changes it.
import { expect, test } from 'vitest';
import { buildTerrain } from '../../../../maze-compiler/terrain.ts';
import { Lights } from '../../../../src/labyrinth/rules/light/lights.ts';
import { Things } from '../../../../src/labyrinth/rules/things.ts';
import { floorCells, roomsMaze } from '../mazes.ts';
import { draw, scene } from '../scene.ts';

const TWO_ROOMS = `
  +-------+---------------+
  |C   I  *               |
  |       |               |
  |       +               |
  |                      T|
  +-----------------------+`;

test('light fades with distance and stops at walls', () => {
  const { lights } = scene(TWO_ROOMS).world;
  expect(lights.at(5.5, 1.5)).toBe(1);
  expect(lights.at(1.5, 1.5)).toBeGreaterThan(0.1);
  expect(lights.at(1.5, 1.5)).toBeLessThan(0.5);
  expect(lights.at(10.5, 1.5)).toBe(0);
});

test('a cracked wall glows faintly, and so does the foot of every wall in the forge', () => {
  const lightAt = (theme: string, x: number, y: number) => {
    const maze = draw(TWO_ROOMS, `theme = ${theme}`);
    return new Lights(maze, buildTerrain(maze), new Things(maze)).at(x, y);
  };
  expect(lightAt('palace', 9.3, 1.5)).toBeCloseTo(0.07, 2);
  expect(['palace', 'forge'].map((theme) => lightAt(theme, 12.5, 1.3).toFixed(2))).toEqual(['0.00', '0.07']);
  expect(lightAt('forge', 12.5, 2.5)).toBe(0);
});

test('light pours through a wall once it has fallen', () => {
  const play = scene(TWO_ROOMS);
  while (play.events('tile-opened').length === 0) play.shootAt({ x: 8.5, y: 1.5 });
  expect(play.world.lights.at(9.5, 1.5)).toBeGreaterThan(0.1);
});

test('a torch goes out when its flame is shot, and not when the shot passes under it', () => {
  const play = scene(TWO_ROOMS);
  const [torch] = play.world.lights.within(0, 0, 8, 5);
  play.shootAt(torch, torch.z - 0.4);
  expect(play.hunter.visibility).toBeGreaterThan(0);
  play.shootAt(torch, torch.z);
  expect(play.events('light-out')).toEqual([{ type: 'light-out', source: torch }]);
  expect(play.hunter.visibility).toBe(0);
});

test("the treasure's glow cannot be shot out", () => {
  const play = scene(`
    +------+
    |C    T|
    +------+`);
  const { treasure } = play.world.lights;
  play.shootAt(treasure, treasure.z);
  expect(treasure.lit).toBe(true);
});

const maze = roomsMaze({ width: 70, height: 50, seed: 3 });

function shareInTheDark(lighting: typeof maze.lighting) {
  const terrain = buildTerrain(maze);
  const lights = new Lights({ ...maze, lighting }, terrain, new Things(maze));
  const floor = floorCells(terrain);
  return (
    floor.filter((cell) => lights.at((cell % 70) + 0.5, Math.floor(cell / 70) + 0.5) < 0.15).length /
    floor.length
  );
}

test('a lit maze has pools of light with darkness between, and a dim one more darkness', () => {
  expect(shareInTheDark('lit')).toBeGreaterThan(0.15);
  expect(shareInTheDark('lit')).toBeLessThan(0.5);
  expect(shareInTheDark('dim')).toBeGreaterThan(shareInTheDark('lit') + 0.1);
  expect(shareInTheDark('drawn')).toBeGreaterThan(0.9);
});

test('torches stand in the same places whichever part of the maze is asked for first', () => {
  const [whole, piecemeal] = [0, 1].map(() => new Lights(maze, buildTerrain(maze), new Things(maze)));
  piecemeal.at(60, 40);
  piecemeal.within(20, 10, 30, 45);
  expect(piecemeal.within(0, 0, 70, 50)).toEqual(whole.within(0, 0, 70, 50));
});
