// The walls of the cistern, and the features that take turns along them.
import { bricks, DYE, GOLD, IVORY, layStones, SOOT } from '../materials.ts';
import { rosette, waves } from '../motifs.ts';
import { clouds, noise, scaled } from '../noise.ts';
import { Plate } from '../plate.ts';
import {
  band,
  both,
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
  type Shape,
  union,
} from '../shapes.ts';
import { FISH, GLEAM, MASONRY, mossy, SLATE, TESSERAE, TUFA, VERDIGRIS, WATER } from './pigments.ts';

export function paintWall(): Plate {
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

/** A bronze mask that spouts into the gutter. */
export function paintSpout(wall: Plate): Plate {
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

export function paintMosaic(wall: Plate): Plate {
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

export function paintVaultWall(wall: Plate): Plate {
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

export function paintUpper(): Plate {
  return mossy(layStones(new Plate(), bricks(0, 8, 16, 32, 10), MASONRY, 10), band(124, 9), 11);
}

export function paintOculus(): Plate {
  const stones = minus(ring(64, 62, 22, 33), placed(radial(line('20,0 36,0', 1.2), 14), 64, 62));
  return paintUpper()
    .paint(disc(64, 62, 34), { pigment: SLATE, tone: -4, height: 2 })
    .paint(stones, { pigment: TUFA, tone: clouds(12, 8), height: 5, bevel: 1.5 })
    .paint(disc(64, 62, 21), { pigment: GLEAM, tone: (x, y) => -2 - Math.hypot(x - 64, y - 56) / 7 })
    .paint(both(disc(64, 62, 22), union(repeated(rect(0, 0, 2.5, 128), 9), band(61, 3))), { pigment: SOOT });
}
