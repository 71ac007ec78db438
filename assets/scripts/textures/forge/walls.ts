// The walls of the forge, and the features that take turns along them.
import { bricks, courses, DYE, GOLD, layStones, roundness, SOOT } from '../materials.ts';
import { BULL_HEAD, BULL_HORNS, dots, gear, meander } from '../motifs.ts';
import { clouds } from '../noise.ts';
import { Plate } from '../plate.ts';
import {
  band,
  both,
  disc,
  grown,
  line,
  mirrored,
  placed,
  polygon,
  radial,
  rect,
  repeated,
  union,
} from '../shapes.ts';
import { BLOCKS, BRONZE, IRON, melt, metal, MOLTEN, PATINA, PLATES, rivet } from './pigments.ts';

export function paintWall(): Plate {
  const wall = layStones(new Plate(), bricks(30, 3, 20, 42, 2), BLOCKS, 2);
  metal(wall, band(0, 31), 4)
    .paint(band(7, 18), { pigment: DYE, tone: -2.5, height: 3 })
    .paint(meander(9), { pigment: BRONZE, tone: 1, height: 3.8 });
  layStones(wall, courses(92, [36, 0, 32, 64, 96]), PLATES, 3).paint(band(92, 36), { tone: -1.2 });
  wall.wash(
    both(band(96, 32), (x, y) => clouds(4, 16)(x, y) * 8 + (122 - y) / 5),
    PATINA,
  );
  rivet(wall, union(dots(97, 8, 1.4), dots(3.5, 16, 1.4)), 6);
  return metal(wall, band(87, 6), 6, IRON);
}

export function paintGears(wall: Plate): Plate {
  wall
    .paint(rect(8, 34, 112, 53), { pigment: SOOT, height: -1 })
    .paint(rect(10, 36, 108, 51), { pigment: MOLTEN, tone: (_, y) => (y - 87) / 9 - 3 });
  metal(wall, placed(gear(17, 10), 104, 54), 4, PATINA);
  metal(wall, placed(gear(21, 12), 28, 65, 1, 0.03), 5, IRON);
  metal(wall, placed(gear(27, 16), 69, 61), 8);
  return rivet(wall, union(disc(69, 61, 4), disc(28, 65, 3), disc(104, 54, 2.5)), 11);
}

export function paintPipes(wall: Plate): Plate {
  const pipes = mirrored(rect(98, 31, 13, 57), 64);
  wall.paint(pipes, {
    pigment: BRONZE,
    tone: (x, y) => roundness(13)(Math.abs(x - 64) - 34, y) - 0.5,
    height: 6,
  });
  metal(wall, mirrored(union(rect(96, 38, 17, 4), rect(96, 76, 17, 4)), 64), 8, IRON);
  metal(wall, disc(64, 60, 27), 4, IRON);
  wall.paint(placed(union(BULL_HEAD, BULL_HORNS), 64, 62, 0.9), {
    pigment: BRONZE,
    tone: 0.5,
    height: 9,
    bevel: 3,
  });
  return wall.paint(mirrored(union(line('68,63 71,61', 2.4), disc(66.5, 79, 1.2)), 64), { pigment: MOLTEN });
}

/** A stoke hole under a plume of soot. */
export function paintFlue(wall: Plate): Plate {
  const plume = clouds(14, 16, 2);
  const mouth = both(disc(64, 84, 19, 24), band(0, 84));
  wall.paint(band(0, 87), { tone: (x, y) => Math.min(0, Math.abs(x - 64) / 9 - 3.5 + plume(x, y) * 1.5) });
  metal(wall, grown(mouth, 4), 6, IRON);
  return melt(wall, both(mouth, repeated(rect(1, 0, 4.4, 128), 6.4)), (_, y) => (y - 86) / 5);
}

export function paintVaultWall(wall: Plate): Plate {
  const sun = union(radial(polygon('12,-4 24,0 12,4'), 12), disc(0, 0, 12));
  return metal(wall, band(31, 56), 4, GOLD)
    .paint(repeated(rect(4, 34, 56, 50), 64), { pigment: SOOT, tone: 2, height: 2 })
    .paint(repeated(placed(sun, 32, 59), 64), { pigment: GOLD, tone: 1, height: 6, bevel: 2 })
    .paint(repeated(disc(32, 59, 7), 64), { pigment: MOLTEN, tone: -1 });
}

export function paintUpper(): Plate {
  const wall = layStones(new Plate(), bricks(0, 8, 16, 42, 5), BLOCKS, 5);
  wall.paint(band(88, 12), { pigment: BRONZE, tone: (x, y) => roundness(12)(y - 88, x) - 1.5, height: 6 });
  return metal(wall, repeated(rect(29, 86, 6, 16), 64), 8, IRON);
}

export function paintVent(): Plate {
  const wall = metal(paintUpper(), rect(28, 30, 72, 50, 4), 6);
  const slots = both(rect(35, 36, 58, 38), repeated(rect(1.5, 0, 5.5, 128), 8.5));
  return melt(wall, slots, (_, y) => (y - 76) / 7);
}
