// A round body moving against walls.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { slide } from '../../../../src/labyrinth/rules/space/slide.ts';
import { gapToWalls, rubble } from '../mazes.ts';
import { scene } from '../scene.ts';

test('the hunter slides along a wall met at an angle', () => {
  const play = scene(`
    +-----------+
    |C         T|
    +-----------+`);
  play.play(1, { forward: 1, heading: Math.PI / 4 });
  expect(play.hunter.y).toBeCloseTo(2 - play.hunter.shape.radius);
  expect(play.hunter.x).toBeGreaterThan(4);
});

test('the hunter cannot squeeze through a diagonal seam', () => {
  const play = scene(`
    +-----+
    |     |
    | CX  |
    | X  T|
    |     |
    +-----+`);
  play.play(1, { forward: 1, heading: Math.PI / 4, pace: 'run' });
  expect([Math.floor(play.hunter.x), Math.floor(play.hunter.y)]).toEqual([2, 2]);
});

test('going diagonally is no faster than going straight', () => {
  const play = scene(`
    +--------+
    |C       |
    |        |
    |        |
    |       T|
    +--------+`);
  play.play(0.7, { forward: 1, strafe: 1, heading: 0 });
  expect(play.hunter.speed).toBeCloseTo(play.world.parameters['hunter.walkSpeed']);
});

test('no move, however long, leaves a body touching the inside of a wall', () => {
  fc.assert(
    fc.property(
      fc.integer(),
      fc.constantFrom(0.23, 0.28, 0.42),
      fc.constantFrom(0.1, 3),
      (seed, radius, reach) => {
        const random = new Random(seed);
        const terrain = rubble(random, 10, 0.25);
        const body = { x: 1.5, y: 1.5 };
        return Array.from({ length: 200 }).every(() => {
          slide(terrain, body, radius, random.between(-reach, reach), random.between(-reach, reach));
          return gapToWalls(terrain, body) > radius - 1e-9;
        });
      },
    ),
    { seed: 1 },
  );
});
