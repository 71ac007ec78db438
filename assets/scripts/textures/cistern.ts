// The cistern: wet green masonry, a band of mosaic, arches, roots and shallow water.
import { PATCH, type ThemeLayer } from '../../../src/labyrinth/view/scenery/sheet.ts';
import {
  bricks,
  courses,
  crack,
  DYE,
  GOLD,
  IVORY,
  layStones,
  NICHE_OPENING,
  paintBanner,
  paintCracked,
  paintInlay,
  paintProps,
  roundness,
  SOOT,
  squares,
  type Stonework,
} from './materials.ts';
import { dots, rosette, spiral, waves } from './motifs.ts';
import { cells, clouds, type Field, noise, scaled } from './noise.ts';
import { pigment, Plate } from './plate.ts';
import {
  band,
  blob,
  both,
  curve,
  disc,
  grown,
  line,
  minus,
  mirrored,
  placed,
  polygon,
  radial,
  rect,
  repeated,
  ring,
  roughened,
  type Shape,
  union,
} from './shapes.ts';

const GREENSTONE = pigment(0x82886a);
const SLATE = pigment(0x6c7680);
const TUFA = pigment(0xb0a484);
const MOSS = pigment(0x5c8432);
const BRICK = pigment(0xa06c4c);
const ROOT = pigment(0x9a7446);
const VERDIGRIS = pigment(0x4ea48c);
const WATER = pigment(0x1c5670);
const GLEAM = pigment(0x58e8d4, 'glowing', [0.72, 0.85, 0.88]);
const DAY = pigment(0xe4f4c4, 'glowing', [0.8, 0.88, 0.86]);

const MASONRY: Stonework = { stones: [GREENSTONE, GREENSTONE, SLATE], mortar: SLATE, wear: 1.3, rounding: 4 };
const DRESSED: Stonework = { stones: [TUFA], mortar: SLATE, wear: 0.7, height: 4 };
const TESSERAE: Field = (x, y) => (x % 4 < 1 || y % 4 < 1 ? -1 : 0);
const FISH = union(disc(0, 0, 15, 7), polygon('-11,0 -24,-8 -21,0 -24,8'), polygon('-5,-5 -6,-12 6,-5'));

function mossy(plate: Plate, shape: Shape, seed: number): Plate {
  return plate.wash(
    roughened(roughened(shape, clouds(seed, 16), 7), noise(seed, 2), 2),
    MOSS,
    scaled(noise(seed + 1, 2), 0.8),
  );
}

function paintWall(): Plate {
  const wall = layStones(new Plate(), bricks(0, 8, 16, 32, 1), MASONRY, 1);
  const drips = noise(2, 4, 64);
  wall
    .paint(band(14, 20), { pigment: TUFA, tone: scaled(clouds(3, 8), 0.8, -1), height: 4, bevel: 1 })
    .paint(band(16, 16), { pigment: DYE, tone: (x, y) => TESSERAE(x, y) - 1, height: 3.5 })
    .wash(union(waves(17, 16), band(29, 3)), IVORY, 0.5)
    .paint(band(34, 94), {
      tone: (x, y) => Math.min(0, drips(x, y) * 1.6 + 0.4) - (y > 98 + drips(x, 0) * 5 ? 1 : 0),
    });
  const spores = noise(41, 2);
  return mossy(wall, band(114, 30), 4).paint(
    both(band(108, 10), (x, y) => 0.86 - spores(x, y)),
    { pigment: GLEAM, tone: -2 },
  );
}

function paintRoots(plate: Plate, roots: Shape): Plate {
  return plate.paint(roots, { pigment: ROOT, tone: noise(5, 2, 16), height: 6, bevel: 2.5 });
}

/** A bronze mask that spouts into the gutter. */
function paintSpout(wall: Plate): Plate {
  const fall = both(mirrored(polygon('60,72 67,72 70,128 60,128'), 64), band(72, 56));
  return mossy(wall, disc(64, 112, 20, 32), 6)
    .paint(union(placed(rosette(25, 14), 64, 62), disc(64, 62, 18)), {
      pigment: VERDIGRIS,
      tone: -1.5,
      height: 6,
      bevel: 2,
    })
    .paint(disc(64, 63, 13, 15), {
      pigment: VERDIGRIS,
      tone: scaled(clouds(7, 8), 0.8, 0.5),
      height: 10,
      bevel: 3,
    })
    .paint(mirrored(union(line('64,55 64,64', 4), line('66,55 73,53', 3)), 64), { height: 12, bevel: 1.5 })
    .paint(union(mirrored(disc(70, 59, 2.6, 1.8), 64), disc(64, 72, 5.5, 4)), { pigment: SOOT, tone: -2 })
    .paint(fall, { pigment: GLEAM, tone: scaled(noise(8, 1, 16), 2, -4) });
}

function paintMosaic(wall: Plate): Plate {
  const panel = rect(12, 42, 104, 46);
  const shoal = (shape: Shape): Shape =>
    union(
      placed(shape, 44, 60),
      placed(shape, 86, 72, -1),
      placed(shape, 96, 52, 0.5),
      placed(shape, 32, 79, -0.5),
    );
  return wall
    .paint(grown(panel, 4), { pigment: TUFA, tone: clouds(9, 8), height: 5, bevel: 1.5 })
    .paint(panel, { pigment: WATER, tone: (x, y) => TESSERAE(x, y) * 0.8, height: 3 })
    .wash(shoal(FISH), GOLD)
    .wash(shoal(both(FISH, band(2, 9))), IVORY)
    .wash(shoal(disc(9, -1.5, 1.8)), SOOT);
}

function paintVaultWall(wall: Plate): Plate {
  const shell = both(
    union(radial(disc(15, 0, 7, 3.4), 16), disc(0, 0, 14)),
    polygon('0,10 -34,-10 0,-40 34,-10'),
  );
  const panel = repeated(rect(4, 38, 56, 58), 64);
  return wall
    .paint(grown(panel, 2), { pigment: GOLD, height: 5, bevel: 1 })
    .paint(panel, { pigment: WATER, tone: (x, y) => TESSERAE(x, y) - 1, height: 3 })
    .paint(repeated(placed(union(shell, rect(-7, 6, 14, 5)), 32, 72), 64), {
      pigment: GOLD,
      tone: 0.5,
      height: 6,
      bevel: 2,
    })
    .paint(repeated(placed(both(grown(shell, -2), radial(line('6,1.2 22,4.4', 1.2), 16)), 32, 72), 64), {
      tone: -2.5,
    });
}

function paintUpper(): Plate {
  return mossy(layStones(new Plate(), bricks(0, 8, 16, 32, 10), MASONRY, 10), band(124, 9), 11);
}

function paintOculus(): Plate {
  const stones = minus(ring(64, 62, 22, 33), placed(radial(line('20,0 36,0', 1.2), 14), 64, 62));
  return paintUpper()
    .paint(disc(64, 62, 34), { pigment: SLATE, tone: -4, height: 2 })
    .paint(stones, { pigment: TUFA, tone: clouds(12, 8), height: 5, bevel: 1.5 })
    .paint(disc(64, 62, 21), { pigment: GLEAM, tone: (x, y) => -2 - Math.hypot(x - 64, y - 56) / 7 })
    .paint(both(disc(64, 62, 22), union(repeated(rect(0, 0, 2.5, 128), 9), band(61, 3))), { pigment: SOOT });
}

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

function paintTrim(): Plate {
  const plate = new Plate();
  const voussoirs = [0, 16, 32, 48, 64, 80, 96, 112];
  layStones(plate.within(PATCH.beamSide), bricks(0, 6, 8, 16, 18), { ...MASONRY, rounding: 2 }, 18);
  layStones(plate, courses(48, [16, ...voussoirs]), { ...DRESSED, stones: [TUFA, TUFA, BRICK] }, 19);
  layStones(plate.within(PATCH.beamUnderside), courses(-8, [32, ...voussoirs]), DRESSED, 20);
  mossy(
    layStones(plate.within(PATCH.skirting), courses(0, [16, 0, 32, 64, 96]), DRESSED, 21).fill({ tone: -1 }),
    band(18, 9),
    22,
  );
  layStones(plate.within(PATCH.cornice), courses(0, [16, 0, 32, 64, 96]), DRESSED, 23).fill({ tone: -1 });
  return plate.within(PATCH.frame).fill({ pigment: VERDIGRIS }).paint(band(5, 6), { tone: -3 });
}

function paintUprights(): Plate {
  const plate = new Plate();
  const wear = clouds(24, 8, 2);
  plate
    .within(PATCH.column)
    .fill({
      pigment: TUFA,
      tone: (x, y) => roundness(32)(x, y) + wear(x, y) - (x % 4 < 1 && y > 24 ? 1.5 : 0) - 0.5,
      height: 0,
    })
    .paint(union(band(22, 1), band(55, 1), band(87, 1), band(118, 1)), { tone: -3 })
    .wash(band(12, 10), VERDIGRIS);
  mossy(plate, band(112, 30), 25);
  layStones(
    plate.within(PATCH.pilaster),
    courses(0, ...Array.from({ length: 8 }, () => [16, 0, 32])),
    DRESSED,
    26,
  ).fill({ tone: -0.7 });
  mossy(plate, band(116, 30), 27);
  paintCracked(plate, { ...MASONRY, stones: [BRICK, BRICK, TUFA] }, GLEAM);
  return plate;
}

function paintCisternProps(): Plate {
  const plate = paintProps(ROOT, VERDIGRIS);
  plate.within(PATCH.sky).fill({ pigment: DAY });
  plate
    .within(PATCH.jar)
    .fill({ pigment: BRICK, tone: roundness(32) })
    .wash(union(band(4, 2), dots(13, 6, 1.6), band(18, 1)), IVORY);
  plate.within(PATCH.nicheBack).fill({ pigment: GLEAM, tone: (x, y) => y / 7 - 7 + noise(28, 1, 16)(x, y) });
  return plate.within(PATCH.block).fill({ pigment: TUFA, tone: scaled(clouds(29, 8), 1, -1) });
}

function paintHangings(): Plate {
  const trident = mirrored(
    union(
      line('32,30 32,92', 4),
      curve('32,62 43,58 46,48 45,36', 4, 2.5),
      polygon('32,20 38,33 30,33'),
      polygon('44,28 51,41 43,39'),
    ),
    32,
  );
  const plate = paintBanner(trident, VERDIGRIS).within(PATCH.creeper);
  const roots = union(
    curve('14,-2 17,22 11,44 15,70 12,92', 6, 0.8),
    curve('32,-2 28,26 35,52 30,88 34,124', 8, 0.8),
    curve('50,-2 47,18 53,40 49,68', 5, 0.8),
    curve('29,30 22,48 23,66', 3, 0.8),
    curve('34,50 43,72 41,100', 3, 0.8),
  );
  paintRoots(plate, roots).paint(roughened(blob('4,-4 60,-4 52,12 40,8 30,20 16,10'), noise(30, 2, 8), 4), {
    pigment: MOSS,
    tone: noise(31, 2),
    height: 7,
  });
  const buds = [
    [11, 46],
    [23, 66],
    [36, 58],
    [50, 68],
    [41, 100],
    [30, 90],
    [19, 20],
  ];
  return plate.paint(union(...buds.map(([x, y]) => disc(x, y, 1.7))), { pigment: GLEAM });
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
