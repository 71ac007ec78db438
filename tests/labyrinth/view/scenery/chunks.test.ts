// The scenery agrees with the rules, in its shapes and in its light.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { clamp, length } from '../../../../src/core/math.ts';
import { HUNTER_SHAPE } from '../../../../src/labyrinth/rules/dimensions.ts';
import type { World } from '../../../../src/labyrinth/rules/world.ts';
import { PALETTES } from '../../../../src/labyrinth/view/palette.ts';
import { Chunks } from '../../../../src/labyrinth/view/scenery/chunks.ts';
import type { CellFaces } from '../../../../src/labyrinth/view/scenery/dress.ts';
import {
  cutOutsIn,
  FINISH,
  LAYER,
  LAYER_SIZE,
  LAYERS,
  PATCH,
} from '../../../../src/labyrinth/view/scenery/texture-atlas.ts';
import { isMasonry } from '../../../../src/labyrinth/view/scenery/visible-cells.ts';
import { worldOf } from '../../rules/mazes.ts';
import { anyWorld, quadsOf, stoneOf, room } from './support.ts';

function cellsOf({ terrain: { tiles, width } }: World) {
  return [...tiles].map((tile, index) => ({ tile, x: index % width, y: Math.floor(index / width) }));
}

function greenAt(chunks: Chunks, x: number, y: number) {
  chunks.facesOf(Math.floor(x), Math.floor(y));
  return chunks.light.read(x, y, [0, 0, 0])[1];
}

test('between ankle and head, no dressing stands where the hunter’s eye can go', () => {
  fc.assert(
    fc.property(anyWorld, (world) => {
      const chunks = new Chunks(world, new Map());
      const solids = cellsOf(world).filter(({ tile }) => tile !== TILE.floor);
      const gapToSolid = (x: number, y: number) =>
        Math.min(
          ...solids.map((cell) => length(x - clamp(x, cell.x, cell.x + 1), y - clamp(y, cell.y, cell.y + 1))),
        );
      const intruders = cellsOf(world)
        .filter(({ tile }) => !isMasonry(tile))
        .flatMap(({ x, y }) => stoneOf(chunks.facesOf(x, y)).flat())
        .filter(
          ({ x, y, z }) =>
            z > 0.155 && z < HUNTER_SHAPE.height && gapToSolid(x, y) > HUNTER_SHAPE.radius - 0.05,
        );
      expect(intruders).toEqual([]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('whatever stops sight in the rules has a face there, from the floor to above the eye', () => {
  fc.assert(
    fc.property(anyWorld, (world) => {
      const chunks = new Chunks(world, new Map());
      const { tiles, width } = world.terrain;
      for (const { x, y } of cellsOf(world).filter(({ tile }) => tile === TILE.floor)) {
        const blocker = tiles[y * width + x + 1];
        if (blocker === TILE.floor) continue;
        const heights = stoneOf(chunks.facesOf(blocker === TILE.crate ? x + 1 : x, y))
          .filter((quad) => quad.every((corner) => Math.abs(corner.x - x - 1) < 0.04))
          .flatMap((quad) => quad.map(({ z }) => z));
        expect([Math.min(...heights), Math.max(...heights) >= 2]).toEqual([0, true]);
      }
    }),
    { seed: 2, numRuns: 20 },
  );
});

test('the end of a bay has a column, but not half of one beside a cracked wall', () => {
  const hasColumn = (symbol: string) => {
    const world = worldOf(room(12, 16, (x, y) => (y !== 9 || x === 12 ? ' ' : x === 6 ? symbol : '-')));
    const corners = stoneOf(new Chunks(world, new Map()).facesOf(5, 8)).flat();
    return corners.some(({ x, y, z }) => x === 6 && y < 8.9 && z > 0.15 && z < 2);
  };
  expect([hasColumn('-'), hasColumn('*')]).toEqual([true, false]);
});

test('the floor is brighter on screen wherever the rules find it brighter', () => {
  const world = worldOf(room(40, 40));
  const chunks = new Chunks(world, new Map());
  for (const source of world.lights.within(0, 0, 42, 42)) source.lit = source.kind === 'hanging-torch';
  const samples = Array.from({ length: 400 }, (_, at) => {
    const [x, y] = [10.5 + (at % 20), 10.5 + Math.floor(at / 20)];
    return { rules: world.lights.at(x, y), screen: greenAt(chunks, x, y) };
  });
  const meanBetween = (from: number, to: number) => {
    const some = samples.filter(({ rules }) => rules >= from && rules < to);
    return some.reduce((sum, { screen }) => sum + screen, 0) / some.length;
  };
  expect(meanBetween(0.8, 2)).toBeGreaterThan(2 * meanBetween(0, 0.1));
  expect(
    samples.filter((a) => samples.some((b) => a.rules > b.rules + 0.15 && a.screen <= b.screen)),
  ).toEqual([]);
});

test('light stops at a cracked wall until it falls, and goes out with its torch', () => {
  const world = worldOf(`lighting = drawn
F = torch
+---------------------+
|C                   T|
| +---+---+-----------+
|    F*   |
+-----+---+`);
  const chunks = new Chunks(world, new Map());
  const dark = greenAt(chunks, 8.5, 3.5);
  expect(dark).toBeLessThanOrEqual(PALETTES.palace.ambient[1]);

  world.terrain.tiles[3 * world.maze.width + 6] = TILE.floor;
  chunks.forget(6.5, 3.5, 8);

  expect(greenAt(chunks, 8.5, 3.5)).toBeGreaterThan(dark * 1.5);

  world.lights.within(5, 3, 6, 4)[0].lit = false;
  chunks.forget(5.5, 3.5, 7);
  expect(greenAt(chunks, 8.5, 3.5)).toBe(dark);
});

test('a far chunk takes the place of an old one, which comes back as it was', () => {
  const chunks = new Chunks(worldOf(room(200, 5)), new Map());
  const [faces, light] = [chunks.facesOf(3, 3), greenAt(chunks, 3.5, 3.5)];
  expect(chunks.facesOf(3, 3)).toBe(faces);
  chunks.facesOf(3 + 128, 3);
  expect(chunks.facesOf(3, 3)).not.toBe(faces);
  expect(chunks.facesOf(3, 3)).toEqual(faces);
  expect(greenAt(chunks, 3.5, 3.5)).toBe(light);
});

test('an author’s image hangs in its own proportions, and a missing one leaves a fresco', () => {
  const world = worldOf('a wide.png\nb lost.png\n+---a---b---+\n|C         T|\n+-----------+');
  const chunks = new Chunks(world, new Map([['wide.png', { layer: 0, aspect: 2 }]]));
  const [[bottomLeft, , topRight]] = quadsOf(chunks.facesOf(4, 1).pictures);
  expect((topRight.x - bottomLeft.x) / (topRight.z - bottomLeft.z)).toBeCloseTo(2);
  expect(chunks.facesOf(8, 1).pictures).toHaveLength(0);
  const hangs = (quad: { y: number; z: number }[]) =>
    quad.every(({ y, z }) => y > 1.05 && z > 0.4 && z < 1.8);
  expect(stoneOf(chunks.facesOf(8, 1)).filter(hangs)).toHaveLength(1);
});

test('only the pictures with holes are cut-outs, and their faces are drawn by the shader that discards', () => {
  const texels = new Uint8Array(LAYERS.length * LAYER_SIZE ** 2 * 4).fill(FINISH.dyed);
  const { layer, x, y, width, height } = PATCH.skirting;
  texels[((layer * LAYER_SIZE + y + height - 1) * LAYER_SIZE + x + width - 1) * 4 + 3] = FINISH.hole;
  const cutOuts = cutOutsIn(texels);
  expect([...cutOuts]).toEqual([LAYER.trim, PATCH.skirting]);

  const world = worldOf(room(8, 8));
  const [solid, holed] = [new Chunks(world, new Map()), new Chunks(world, new Map())];
  holed.cutOuts = cutOuts;
  const skirtings = (floats: Float32Array) =>
    quadsOf(floats).filter((quad) => quad.some(({ z }) => Math.abs(z - 0.11) < 0.001)).length;
  const count = ({ stone, fineStone }: CellFaces) => [stone, fineStone].map(skirtings);
  expect([count(solid.facesOf(2, 1)), count(holed.facesOf(2, 1))]).toEqual([
    [2, 0],
    [0, 2],
  ]);
});
