// The beams, columns, props and hangings of the cistern.
import { PATCH } from '../../../../src/labyrinth/view/scenery/texture-atlas.ts';
import {
  bricks,
  courses,
  IVORY,
  layStones,
  paintBanner,
  paintCracked,
  paintProps,
  roundness,
} from '../materials.ts';
import { dots } from '../motifs.ts';
import { clouds, noise, scaled } from '../noise.ts';
import { Plate } from '../plate.ts';
import { band, blob, curve, disc, line, mirrored, polygon, roughened, union } from '../shapes.ts';
import {
  BRICK,
  DAY,
  DRESSED,
  GLEAM,
  MASONRY,
  MOSS,
  mossy,
  paintRoots,
  ROOT,
  TUFA,
  VERDIGRIS,
} from './pigments.ts';

export function paintTrim(): Plate {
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

export function paintUprights(): Plate {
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

export function paintCisternProps(): Plate {
  const plate = paintProps(ROOT, VERDIGRIS);
  plate.within(PATCH.sky).fill({ pigment: DAY });
  plate
    .within(PATCH.jar)
    .fill({ pigment: BRICK, tone: roundness(32) })
    .wash(union(band(4, 2), dots(13, 6, 1.6), band(18, 1)), IVORY);
  plate.within(PATCH.nicheBack).fill({ pigment: GLEAM, tone: (x, y) => y / 7 - 7 + noise(28, 1, 16)(x, y) });
  return plate.within(PATCH.block).fill({ pigment: TUFA, tone: scaled(clouds(29, 8), 1, -1) });
}

export function paintHangings(): Plate {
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
