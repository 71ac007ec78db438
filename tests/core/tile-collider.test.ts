// Boxes moving among tiles and each other.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Box, Collider, LEDGE, OPEN, overlaps, WALL } from '../../src/core/tile-collider.ts';

/** Tiles are 10 pixels wide. */
function colliderOf(...rows: string[]) {
  const tiles = Uint8Array.from(rows.join(''), (glyph) => ({ '#': WALL, '=': LEDGE })[glyph] ?? OPEN);
  return new Collider({ columns: rows[0].length, rows: rows.length, tileSize: 10, tiles }, 0);
}

const boxAt = (x: number, y: number, half = 2) => ({ x, y, halfWidth: half, halfHeight: half });

test('a query says on which axis a tile would be hit, and moves nothing', () => {
  const collider = colliderOf('...#', '....', '#...');
  const body = boxAt(5, 5);
  expect(collider.query(body, 100, 0, 1, 0)).toMatchObject({ horizontal: true, vertical: false, dx: 23 });
  expect(collider.query(body, 0, 100, 1, 0)).toMatchObject({ horizontal: false, vertical: true, dy: 13 });
  expect(collider.query(body, 100, 100, 0.1, 0)).toMatchObject({ horizontal: false, vertical: false });
  expect(collider.query(body, -100, -100, 1, 0)).toMatchObject({ horizontal: true, vertical: true });
  expect(body).toEqual(boxAt(5, 5));
});

test('a query meets only the objects that its mask selects', () => {
  const collider = colliderOf('........');
  const near = { ...boxAt(25, 5), layer: 1 };
  const far = { ...boxAt(55, 5), layer: 2 };
  collider.add(far);
  collider.add(near);
  collider.sort();
  const met = (mask: number) => collider.query(boxAt(5, 5), 60, 0, 1, mask).horizontalObject;
  expect([met(0), met(1), met(2), met(3)]).toEqual([undefined, near, far, near]);
});

test('a ledge stops only what comes down onto it', () => {
  const collider = colliderOf('...', '.=.', '...');
  expect(collider.query(boxAt(15, 5), 0, 20, 1, 0).dy).toBe(3);
  expect(collider.query(boxAt(15, 25), 0, -20, 1, 0).vertical).toBe(false);
  expect(collider.query(boxAt(5, 15), 20, 0, 1, 0).horizontal).toBe(false);
});

test('at any speed, a move crosses no wall and no object, and stays on the map', () => {
  const speed = fc.oneof(fc.integer({ min: -40, max: 40 }), fc.double({ min: -1e6, max: 1e6, noNaN: true }));
  const cells = fc.array(fc.constantFrom('.', '.', '.', '.', '#', 'o'), { minLength: 63, maxLength: 63 });
  fc.assert(
    fc.property(
      cells,
      fc.array(fc.tuple(speed, speed), { maxLength: 12 }),
      fc.integer({ min: 1, max: 5 }),
      (rest, moves, half) => {
        const glyphs = ['.', ...rest];
        const collider = colliderOf(...glyphs.join('').match(/.{8}/g)!);
        const solids: Box[] = [];
        for (const [tile, glyph] of glyphs.entries()) {
          const solid = {
            ...boxAt((tile % 8) * 10 + 5, (tile >> 3) * 10 + 5, glyph === '#' ? 5 : 1),
            layer: 1,
          };
          if (glyph === 'o') collider.add(solid);
          if (glyph !== '.') solids.push(solid);
        }
        collider.sort();
        const body = boxAt(5, 5, half);
        for (const [vx, vy] of moves) {
          const { x, y } = body;
          const { dx, dy } = collider.move(body, vx, vy, 1, 1);
          const across = { ...body, x: x + dx / 2, y, halfWidth: half + Math.abs(dx) / 2 };
          const down = { ...body, y: y + dy / 2, halfHeight: half + Math.abs(dy) / 2 };
          expect(solids.filter((solid) => overlaps(solid, across) || overlaps(solid, down))).toEqual([]);
          expect(Math.max(Math.abs(body.x - 40), Math.abs(body.y - 40)) + half).toBeLessThan(40.001);
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
