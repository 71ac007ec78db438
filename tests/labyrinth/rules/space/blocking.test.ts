// The rules ask what a tile blocks, never which tile it is.
import { afterEach, expect, test } from 'vitest';
import { PASSAGES } from '../../../../maze-compiler/pieces.ts';
import { explore, indexOf } from '../../../../maze-compiler/reach.ts';
import { BLOCKS, TILE } from '../../../../maze-compiler/terrain.ts';
import { createWorld } from '../../../../src/labyrinth/rules/create-world.ts';
import { walkToHunter } from '../../../../src/labyrinth/rules/space/hearing.ts';
import { rayFrom, strikeMaze } from '../../../../src/labyrinth/rules/space/shot.ts';
import { isClear } from '../../../../src/labyrinth/rules/space/sight.ts';
import { slide } from '../../../../src/labyrinth/rules/space/slide.ts';
import { DAYLIGHT, draw, IMMORTAL, scene } from '../scene.ts';

afterEach(() => PASSAGES.forEach((passage) => (BLOCKS[passage][TILE.crate] = 1)));

test('a guardian hits nobody through what it can only see through', () => {
  BLOCKS.sight[TILE.crate] = 0;
  const play = scene('+-------+\n|T C X G|\n+-------+', { ...DAYLIGHT, ...IMMORTAL, 'sight.cone': 360 });
  play.play(10);
  expect(play.world.tally.guardianShots).toBeGreaterThan(2);
  expect(play.world.tally.guardianHits).toBe(0);
});

test.each(PASSAGES)('a crate that did not block %s would let that through, and nothing else', (passage) => {
  BLOCKS[passage][TILE.crate] = 0;
  const maze = draw('+------+\n|T C X |\n+------+');
  const world = createWorld(maze, { seed: 1 });
  const [body, beyond] = [
    { x: 3.5, y: 1.5 },
    { x: 6.5, y: 1.5 },
  ];
  slide(world.terrain, body, 0.3, 3, 0);
  const passes = {
    walking: [
      body.x > 6,
      !!world.paths.between(world.hunter, beyond),
      explore(maze, maze.hunter).cameFrom[indexOf(maze, { x: 6, y: 1 })] > 0,
    ],
    sight: [isClear(world.terrain, 3.5, 1.5, 6.5, 1.5)],
    shots: [strikeMaze(world, rayFrom(world.hunter, 0, 0)).surface === 'wall'],
    sound: [walkToHunter(world, 6.5, 1.5) === 3],
  };
  for (const each of PASSAGES) expect(new Set(passes[each]), each).toEqual(new Set([each === passage]));
});
