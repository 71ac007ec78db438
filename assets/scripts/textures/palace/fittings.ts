// The beams, columns, props and hangings of the palace.
import { PATCH } from '../../../../src/labyrinth/view/scenery/texture-atlas.ts';
import {
  courses,
  GOLD,
  IVORY,
  layStones,
  paintBanner,
  paintCracked,
  paintProps,
  roundness,
  SOOT,
  woodGrain,
} from '../materials.ts';
import { BULL_HEAD, BULL_HORNS, dots, rosette, waves } from '../motifs.ts';
import { clouds, noise } from '../noise.ts';
import { Plate } from '../plate.ts';
import { band, blob, curve, placed, rect, union } from '../shapes.ts';
import {
  ASHLAR,
  BLUE,
  CEDAR,
  CLAY,
  EMBER,
  FLAGS,
  IVY,
  LIMESTONE,
  MOON,
  OCHRE,
  RED,
  SCHIST,
} from './pigments.ts';

export function paintTrim(): Plate {
  const plate = new Plate().fill({ pigment: CEDAR, tone: woodGrain(25), height: 0 });
  plate
    .within(PATCH.beamSide)
    .paint(band(46, 15), { tone: -2 })
    .paint(dots(54, 16, 5.5), { pigment: OCHRE, tone: -2, height: 1.5, bevel: 1.5 })
    .wash(dots(54, 16, 2.6), RED, 1);
  layStones(
    plate.within(PATCH.skirting),
    courses(0, [16, 0, 32, 64, 96]),
    { ...FLAGS, stones: [SCHIST], wear: 0.4 },
    26,
  );
  plate
    .within(PATCH.cornice)
    .paint(band(0, 11), { pigment: LIMESTONE, tone: clouds(31, 8), height: 1.5, bevel: 1.5 });
  return plate.within(PATCH.frame).fill({ pigment: GOLD, tone: -1 }).paint(band(5, 6), { tone: -3 });
}

export function paintUprights(): Plate {
  const plate = new Plate();
  const wear = clouds(27, 8, 4);
  plate
    .within(PATCH.column)
    .fill({ pigment: RED, tone: (x, y) => roundness(32)(x, y) + wear(x, y) * 0.6 + 0.5, height: 0 })
    .wash(union(band(0, 22), band(116, 4)), SOOT, 2)
    .wash(union(band(21, 2), band(12, 1), band(25, 1)), GOLD)
    .wash(band(120, 8), LIMESTONE);
  layStones(
    plate.within(PATCH.pilaster),
    courses(0, ...[22, 21, 21, 21, 21, 22].map((height) => [height, 0, 32])),
    { ...ASHLAR, stones: [IVORY, IVORY, OCHRE], wear: 0.6 },
    28,
  )
    .fill({ tone: -1.3 })
    .paint(rect(2, 3, 28, 16), { pigment: RED, height: 1 })
    .wash((x, y) => placed(rosette(7), 16, 11)(16 + (x - 16) * 0.7, y), IVORY);
  paintCracked(plate, { ...ASHLAR, stones: [CLAY, OCHRE] }, EMBER);
  return plate;
}

export function paintPalaceProps(): Plate {
  const plate = paintProps(OCHRE, CEDAR);
  plate.within(PATCH.sky).fill({ pigment: MOON, tone: 2 });
  plate
    .within(PATCH.jar)
    .fill({ pigment: CLAY, tone: roundness(32) })
    .wash(union(band(3, 2), band(7, 1), band(22, 2), waves(11, 8)), SOOT, 2);
  plate.within(PATCH.nicheBack).fill({ pigment: BLUE, tone: (_, y) => y / 10 - 3 });
  return plate.within(PATCH.block).fill({ pigment: LIMESTONE, tone: clouds(29, 8) });
}

export function paintHangings(): Plate {
  const plate = paintBanner(placed(union(BULL_HEAD, BULL_HORNS), 32, 58, 0.9), GOLD).within(PATCH.creeper);
  const leaf = blob('0,4 -3.2,-0.5 -2,-3 0,-2 2,-3 3.2,-0.5');
  const sway = noise(30, 8);
  for (const [x, length] of [
    [12, 60],
    [22, 104],
    [33, 78],
    [43, 120],
    [53, 44],
  ]) {
    const stemAt = (y: number): number => x + sway(x * 3, y / 2) * 4;
    plate.paint(
      curve(
        [0, 0.25, 0.5, 0.75, 1].map((share) => `${stemAt(share * length)},${share * length}`).join(' '),
        1.4,
      ),
      { pigment: IVY, tone: -4 },
    );
    for (let y = 2; y < length; y += 4) {
      const side = y % 8 < 4 ? 1 : -1;
      plate.paint(placed(leaf, stemAt(y) + side * 3, y, 1.25 - y / length / 2, -side * 0.08), {
        pigment: IVY,
        tone: sway(y * 5, x) * 2,
        height: y % 3,
        bevel: 1,
      });
    }
  }
  return plate;
}
