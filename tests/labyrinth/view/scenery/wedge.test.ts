// Which faces of a cell in view are drawn: every one that shows, and far from all.
import { Ray } from '@babylonjs/core/Culling/ray.core';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { TURN } from '../../../../src/core/math.ts';
import { Random } from '../../../../src/core/random.ts';
import type { Point } from '../../../../src/labyrinth/rules/events.ts';
import type { World } from '../../../../src/labyrinth/rules/world.ts';
import { Chunks } from '../../../../src/labyrinth/view/scenery/chunks.ts';
import { VERTEX_SIZE } from '../../../../src/labyrinth/view/scenery/mesh-builder.ts';
import { VisibleCells } from '../../../../src/labyrinth/view/scenery/visible-cells.ts';
import { Wedge } from '../../../../src/labyrinth/view/scenery/wedge.ts';
import { worldOf } from '../../rules/mazes.ts';
import { anyWorld, quadsOf } from './support.ts';

const vectorOf = ({ x, y, z }: Point) => new Vector3(x, z, -y);

/** The faces of the cells in view, and whether each is drawn. */
function facesSeen(world: World, eye: Point, heading: number, halfAngle: number) {
  const [chunks, visible] = [new Chunks(world, new Map()), new VisibleCells(world.terrain, 36)];
  const wedge = new Wedge(eye);
  visible.find(eye.x, eye.y, heading, halfAngle);
  return [...visible.cells.subarray(0, visible.count)].flatMap((cell) => {
    const [x, y] = [cell % world.maze.width, Math.floor(cell / world.maze.width)];
    const { stone, fineStone } = chunks.facesOf(x, y);
    visible.aim(wedge, x, y);
    return [stone, fineStone].flatMap((floats) =>
      quadsOf(floats).map((quad, at) => ({
        corners: quad.map(vectorOf),
        isDrawn: wedge.shows(floats, at * 4 * VERTEX_SIZE),
      })),
    );
  });
}

/** How far along a ray the front of a face is. */
function reach(ray: Ray, [first, ...others]: Vector3[]) {
  for (const at of [0, 1]) {
    const [second, third] = others.slice(at);
    const hit = ray.intersectsTriangle(first, second, third);
    if (hit && Vector3.Cross(third.subtract(first), second.subtract(first)).dot(ray.direction) < 0)
      return hit.distance;
  }
  return Infinity;
}

test('the first face that a ray from the eye meets is drawn', () => {
  let hits = 0;
  fc.assert(
    fc.property(anyWorld, fc.nat(), (world, seed) => {
      const { tiles, width } = world.terrain;
      const random = new Random(seed);
      const cell = random.pick([...tiles.keys()].filter((at) => tiles[at] === TILE.floor));
      const [x, y] = [cell % width, Math.floor(cell / width)].map((at) => at + random.between(0.28, 0.72));
      const eye = { x, y, z: random.between(0.22, 1.8) };
      const [heading, halfAngle] = [random.between(-9, 9), random.between(0.3, TURN / 2)];
      const faces = facesSeen(world, eye, heading, halfAngle);
      for (let rays = 0; rays < 100; rays++) {
        const angle = heading + random.between(-halfAngle, halfAngle);
        const toward = { x: Math.cos(angle), y: Math.sin(angle), z: random.between(-0.4, 0.6) };
        const ray = new Ray(vectorOf(eye), vectorOf(toward).normalize(), 100);
        const met = faces.map(({ corners }) => reach(ray, corners));
        const nearest = Math.min(...met);
        expect(Math.min(...met.filter((_, at) => faces[at].isDrawn))).toBe(nearest);
        hits += Number(nearest < Infinity);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(hits).toBeGreaterThan(3900);
});

test('the back wall of a recess is left out until the eye can see it round the corner', () => {
  const world = worldOf(`
+---------+
|C       T|
+-----+ +-+
      +-+`);
  const backWall = (x: number) =>
    facesSeen(world, { x, y: 1.5, z: 1 }, 0, TURN / 4)
      .filter(({ corners }) => corners.every((corner) => corner.z === -3))
      .map(({ isDrawn }) => isDrawn);
  expect(new Set(backWall(2.5))).toEqual(new Set([false]));
  expect(backWall(7.3)).toContain(true);
});

test('a face that overhangs its cell, as a wide poster’s frame does, is drawn though it is outside the wedge', () => {
  const { stone } = new Chunks(worldOf('a p.png\n+---a---+\n|C     T|\n+-------+'), new Map()).facesOf(4, 1);
  const wedge = new Wedge({ x: 4.5, y: 1.9, z: 1 });
  wedge.open(4, 1, 0, 0.1);
  const drawn = quadsOf(stone).filter((_, at) => wedge.shows(stone, at * 4 * VERTEX_SIZE));
  const onPosterWall = drawn.filter((quad) => quad.every(({ y }) => y < 1.1));
  const overhangs = onPosterWall.map((quad) => quad.some(({ x }) => Math.abs(x - 4.5) > 0.55));
  expect(new Set(overhangs)).toEqual(new Set([true]));
});
