// The committed models that scripts build are valid glTF, and up to date.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { validateBytes } from 'gltf-validator';
import { expect, test } from 'vitest';
import { buildModels } from '../../assets/scripts/modelling/build-models.ts';
import { outlinesOf } from '../../assets/scripts/modelling/outline.ts';
import { BRONZE } from '../../assets/scripts/modelling/paints.ts';
import { hoop, lathe, plate, tube } from '../../assets/scripts/modelling/solids.ts';
import { stripOf } from '../../assets/scripts/modelling/strips.ts';
import { isScripted, trianglesOf } from '../../src/labyrinth/view/actors/model-format.ts';

const FILES = readdirSync('assets/models')
  .map((name) => `models/${name}`)
  .filter((file) => isScripted(readFileSync(`assets/${file}`)));

test.each(FILES)('%s passes the Khronos validator with no error or warning', async (file) => {
  const { issues, info } = await validateBytes(new Uint8Array(readFileSync(`assets/${file}`)));
  // Severity 2 and above is mere information, such as that a muzzle is a node with no mesh.
  expect(issues.messages.filter(({ severity }: { severity: number }) => severity < 2)).toEqual([]);
  expect(info.totalTriangleCount).toBeGreaterThan(0);
});

test('the scripts rebuild exactly the files that are committed', async () => {
  const built = await buildModels();
  expect(Object.keys(built).sort()).toEqual(FILES);
  for (const file of FILES) expect(readFileSync(`assets/${file}`).equals(built[file]), file).toBe(true);
});

test('a strip gives back each triangle once, wound as it was', () => {
  const corner = fc.nat(7);
  const triangle = fc.uniqueArray(corner, { minLength: 3, maxLength: 3 });
  const nameOf = (corners: number[]) =>
    [0, 1, 2].map((turn) => corners.map((_, at) => corners[(at + turn) % 3]).join()).sort()[0];
  fc.assert(
    fc.property(fc.array(triangle, { maxLength: 40, size: 'max' }), (triangles) => {
      const corners = trianglesOf(stripOf(triangles));
      const found = Array.from({ length: corners.length / 3 }, (_, at) => corners.slice(3 * at, 3 * at + 3));
      expect(found.map(nameOf).sort()).toEqual(triangles.map(nameOf).sort());
    }),
    { seed: 1 },
  );
});

test('a glyph becomes an outline for each of its parts, with its arcs on the right side', () => {
  expect(outlinesOf('M2 4h20v6H2zM12 14l4 4-8 0z')).toEqual(['-10,8 10,8 10,2 -10,2', '0,-2 4,-6 -4,-6']);
  expect(outlinesOf('M2 12a10 10 0 0 1 20 0z')[0]).toContain(' 0,10 ');
  expect(outlinesOf('M12 2A10 10 0 1 0 22 12z')[0]).toContain(' -7.07,-7.07 ');
  expect(() => outlinesOf('M0 0c1 1 2 2 3 3z')).toThrow('"c"');
});

// A solid that is open, or partly inside out, shows holes where its back faces are culled.
test.each([
  ['a lathe from the bottom up', lathe(BRONZE, 4, '1,0 1,3'), 6],
  ['a lathe from the top down', lathe(BRONZE, 4, '1,3 1,0'), 6],
  ['a tube', tube(BRONZE, 4, '0,0,0,1 0,0,3'), 6],
  ['a hoop', hoop(BRONZE, 4, 2, 2), 8],
  ['a concave plate', plate(BRONZE, 2, '0,0 2,0 2,1 1,1 1,2 0,2'), 6],
  ['a concave plate drawn clockwise', plate(BRONZE, 2, '0,2 1,2 1,1 2,1 2,0 0,0'), 6],
  ['a plate and its mirror image', plate(BRONZE, 2, '1,0 3,0 1,3').paired(), 12],
])('%s faces outward all round, and so encloses its volume', (_, shape, expected) => {
  const volumes = shape.at(5, 7, 11).triangles.map(({ corners: [a, b, c] }) => {
    const across = [b[1] * c[2] - b[2] * c[1], b[2] * c[0] - b[0] * c[2], b[0] * c[1] - b[1] * c[0]];
    return (a[0] * across[0] + a[1] * across[1] + a[2] * across[2]) / 6;
  });
  expect(volumes.reduce((sum, volume) => sum + volume)).toBeCloseTo(expected);
});
