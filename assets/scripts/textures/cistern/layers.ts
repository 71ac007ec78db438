// The cistern: wet green masonry, a band of mosaic, arches, roots and shallow water.
import type { ThemeLayer } from '../../../../src/labyrinth/view/scenery/texture-atlas.ts';
import { bricks, crack, GOLD, IVORY, layStones, NICHE_OPENING, paintInlay, squares } from '../materials.ts';
import { spiral } from '../motifs.ts';
import { cells, clouds, type Field, noise } from '../noise.ts';
import { Plate } from '../plate.ts';
import { curve, disc, grown, placed, polygon, radial, ring, union } from '../shapes.ts';
import { paintCisternProps, paintHangings, paintTrim, paintUprights } from './fittings.ts';
import {
  BRICK,
  DRESSED,
  GLEAM,
  GREENSTONE,
  MASONRY,
  mossy,
  paintRoots,
  SLATE,
  TESSERAE,
  TUFA,
  WATER,
} from './pigments.ts';
import { paintMosaic, paintOculus, paintSpout, paintUpper, paintVaultWall, paintWall } from './walls.ts';

function paintFloor(seed: number): Plate {
  return layStones(
    new Plate(),
    bricks(0, 4, 32, 32, 13),
    { ...MASONRY, stones: [SLATE, SLATE, GREENSTONE], rounding: 6 },
    seed,
  );
}

/** Sunken paving under a net of caustics, which shine a little even in the dark. */
function paintWater(): Plate {
  const net = cells(14, 32);
  const [bendX, bendY] = [noise(15, 16), noise(16, 16)];
  const caustic: Field = (x, y) => net(x + bendX(x, y) * 5, y + bendY(x, y) * 5);
  const depth = clouds(17, 32);
  return new Plate()
    .fill({ pigment: WATER, tone: (x, y) => depth(x, y) * 0.7 + 0.6 - Math.min(caustic(x, y), 12) / 6 })
    .paint((x, y) => caustic(x, y) - 1 - depth(x, y) * 1.6, { pigment: GLEAM, tone: -5.5 });
}

export function paintCistern(): Record<ThemeLayer, Plate> {
  const wall = paintWall();
  const roots = union(
    curve('58,-2 52,26 62,52 50,84 56,128', 11, 4),
    curve('54,20 34,40 30,70 16,96', 7, 1),
    curve('60,46 84,62 92,92 108,112', 7, 1),
    curve('84,62 102,60 114,72', 3.5, 1),
  );
  const medallion = paintInlay(DRESSED, SLATE)
    .paint(disc(0, 0, 92), { pigment: WATER, tone: TESSERAE, height: 1 })
    .wash(radial(placed(spiral(8, 1.75, 2.2), 76, 0, 1, 0.25), 24), IVORY)
    .wash(union(ring(0, 0, 88, 92), ring(0, 0, 60, 64), radial(polygon('0,-16 56,0 0,16'), 8)), GOLD);
  return {
    wall,
    wornWall: mossy(
      wall.copy().paint(crack(32, 90, 36, 1.7, 10), { tone: -4 }),
      union(disc(44, 44, 24, 10), disc(50, 64, 8, 22)),
      33,
    ),
    ruinedWall: paintRoots(mossy(wall.copy(), disc(58, 50, 26, 40), 34), roots),
    emblemWall: paintSpout(wall.copy()),
    muralWall: paintMosaic(wall.copy()),
    nicheWall: wall
      .copy()
      .paint(grown(NICHE_OPENING, 5), { pigment: TUFA, tone: clouds(35, 8), height: 6, bevel: 1.5 }),
    vaultWall: paintVaultWall(wall.copy()),
    upperWall: paintUpper(),
    windowWall: paintOculus(),
    floor: paintFloor(36),
    wornFloor: mossy(paintFloor(37), union(disc(40, 44, 16, 10), disc(88, 92, 12, 16)), 38),
    hallFloor: paintWater(),
    vaultFloor: layStones(new Plate(), squares(32), { ...DRESSED, mortar: GOLD, height: 1 }, 39).wash(
      (x, y) => Math.abs((x % 64) - 32) + Math.abs((y % 64) - 32) - 22,
      WATER,
      0.5,
    ),
    medallion,
    ceiling: layStones(
      new Plate(),
      bricks(0, 16, 8, 16, 40),
      { ...MASONRY, stones: [BRICK, SLATE, GREENSTONE, GREENSTONE], rounding: 2, wear: 0.6 },
      40,
    ).fill({ tone: -1 }),
    trim: paintTrim(),
    uprights: paintUprights(),
    props: paintCisternProps(),
    hangings: paintHangings(),
  };
}
