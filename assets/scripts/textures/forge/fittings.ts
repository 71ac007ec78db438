// The beams, columns, props and hangings of the forge.
import { PATCH } from '../../../../src/labyrinth/view/scenery/texture-atlas.ts';
import { courses, layStones, paintBanner, paintCracked, paintProps, roundness, SOOT } from '../materials.ts';
import { dots, gear } from '../motifs.ts';
import { clouds, noise, scaled } from '../noise.ts';
import { Plate } from '../plate.ts';
import { band, both, disc, minus, mirrored, placed, rect, repeated, ring, union } from '../shapes.ts';
import {
  BLOCKS,
  BRONZE,
  CHARRED,
  IRON,
  melt,
  metal,
  MOLTEN,
  NIGHT,
  PLATES,
  rivet,
  SCORIA,
  TARNISH,
} from './pigments.ts';

export function paintTrim(): Plate {
  const plate = new Plate();
  layStones(plate.within(PATCH.beamSide), courses(0, [48, 0, 32, 64, 96]), { ...PLATES, stones: [IRON] }, 10);
  rivet(metal(plate, band(50, 14), 6).paint(band(50, 14), { tone: -1 }), dots(57, 8, 1.6), 8);
  metal(plate.within(PATCH.beamUnderside), band(-4, 24), 2).fill({ tone: -1.5 });
  layStones(plate.within(PATCH.skirting), courses(0, [16, 0, 32, 64, 96]), BLOCKS, 11);
  melt(plate, repeated(rect(3, 8, 26, 4), 32), scaled(noise(19, 8), 1.5, -2));
  rivet(metal(plate.within(PATCH.cornice), band(0, 16), 2, IRON), dots(6, 16, 2), 4);
  return plate.within(PATCH.frame).fill({ pigment: BRONZE }).paint(band(5, 6), { tone: -3 });
}

export function paintUprights(): Plate {
  const plate = new Plate().within(PATCH.column);
  plate
    .fill({ pigment: BRONZE, tone: (x, y) => roundness(32)(x, y) + TARNISH(x, y) - 0.5, height: 0 })
    .paint(union(band(0, 24), band(46, 4), band(90, 4), band(116, 12)), {
      pigment: IRON,
      tone: roundness(32),
      height: 2,
    });
  melt(plate, repeated(rect(2.5, 55, 3, 30), 8), (_, y) => (y - 88) / 7);
  metal(plate.within(PATCH.pilaster), rect(0, -4, 32, 136), 3, IRON).paint(rect(9, -4, 14, 136), {
    tone: -1,
    height: 1.5,
  });
  rivet(plate, (x, y) => mirrored(disc(27, 4, 2.2, 1.5), 16)(x, y % 8), 5);
  paintCracked(plate, { ...BLOCKS, stones: [CHARRED, SCORIA] }, MOLTEN);
  return plate;
}

export function paintForgeProps(): Plate {
  const plate = paintProps(CHARRED, IRON);
  plate.within(PATCH.sky).fill({ pigment: NIGHT, tone: 1 });
  plate
    .within(PATCH.jar)
    .fill({ pigment: SOOT, tone: scaled(roundness(32), 1, 2) })
    .paint(band(0, 3), { pigment: MOLTEN });
  plate
    .within(PATCH.nicheBack)
    .fill({ pigment: MOLTEN, tone: (x, y) => y / 4.5 - 7 + noise(12, 4, 16)(x, y) * 1.4 });
  return plate.within(PATCH.block).fill({ pigment: SCORIA, tone: clouds(13, 8) });
}

export function paintHangings(): Plate {
  const plate = paintBanner(placed(gear(19, 10), 32, 56), BRONZE).within(PATCH.creeper);
  for (const [x, length] of [
    [16, 70],
    [33, 108],
    [49, 50],
  ]) {
    const links = both(band(0, length), (atX, y) =>
      union(
        minus(disc(x, 5, 3.4, 5.5), disc(x, 5, 1.2, 3)),
        rect(x - 1, 8, 2, 6),
        rect(x - 1, -2, 2, 4),
      )(atX, y % 12),
    );
    const hook = minus(ring(x, length + 6, 3.5, 6.5), rect(x + 1, length, 8, 7));
    plate.paint(union(links, hook), { pigment: BRONZE, tone: -1, height: 2, bevel: 1.5 });
  }
  return plate;
}
