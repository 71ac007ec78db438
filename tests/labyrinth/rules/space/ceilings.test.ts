// Ceilings are as high in the rules as on the screen.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TURN } from '../../../../src/core/math.ts';
import { createWorld } from '../../../../src/labyrinth/rules/create-world.ts';
import { pointOn, rayFrom, strikeMaze } from '../../../../src/labyrinth/rules/space/shot.ts';
import { draw } from '../scene.ts';

const world = createWorld(
  draw(`
    +-----+---+-------+
    |C                |
    +-----+   |       |
          |   |    X  |
          +---+       |
              |   +   |
              |       |
              |      T|
              +-------+`),
  { seed: 1 },
);

const rayAt = (x: number, y: number, heading: number, pitch: number) =>
  rayFrom(Object.assign(world.hunter, { x, y }), heading, pitch);

test('ceilings rise from corridors to rooms to halls', () => {
  expect([2, 8, 10, 12].map((x) => world.ceilings.at(x, 1))).toEqual([2, 3, 2, 4]);
});

test('a shot ends on the ceiling above it, or on the wall over a doorway', () => {
  const heights = [2.5, 8.5, 14.5].map((x) => strikeMaze(world, rayAt(x, 1.5, 0, 1.4)));
  expect(heights.map(({ surface, to }) => `${surface} ${to.z.toFixed(3)}`)).toEqual([
    'ceiling 2.000',
    'ceiling 3.000',
    'ceiling 4.000',
  ]);
  const lintel = strikeMaze(world, rayAt(14.5, 1.5, TURN / 2, 0.4));
  expect(lintel).toMatchObject({
    surface: 'wall',
    to: { x: expect.closeTo(11) },
    normal: { x: 1, y: 0, z: 0 },
  });
});

test('no shot passes above a ceiling, or stops in the open', () => {
  const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(between(1.3, 17.7), between(1.3, 1.7), between(0, TURN), between(0.01, 1.4), (...pose) => {
      const ray = rayAt(...pose);
      const { distance, cell } = strikeMaze(world, ray);
      const isAbove = (along: number) => {
        const { x, y, z } = pointOn(ray, along);
        return z > world.ceilings.at(x, y);
      };
      for (let along = 0; along < distance - 0.001; along += 0.05) expect(isAbove(along)).toBe(false);
      expect(cell >= 0 || isAbove(distance + 0.00001)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
