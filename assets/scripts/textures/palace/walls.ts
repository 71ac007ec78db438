// The walls of the palace, and the features that take turns along them.
import { bricks, courses, DYE, GOLD, IVORY, layStones, SOOT, woodGrain } from '../materials.ts';
import { dots, LABRYS, LILY, meander, rosette, spiral, waves } from '../motifs.ts';
import { clouds, noise, scaled } from '../noise.ts';
import { Plate } from '../plate.ts';
import {
  band,
  both,
  curve,
  disc,
  grown,
  line,
  minus,
  mirrored,
  placed,
  rect,
  repeated,
  roughened,
  type Shape,
  union,
} from '../shapes.ts';
import { ASHLAR, BLUE, CEDAR, CLAY, IVY, LAPIS, LIMESTONE, MOON, OCHRE, RED } from './pigments.ts';

function plaster(seed: number): Plate {
  const stain = clouds(seed, 32);
  const streak = noise(seed + 5, 4, 32);
  const grit = noise(seed + 6, 2);
  return new Plate().fill({
    pigment: OCHRE,
    tone: (x, y) =>
      stain(x, y) * 0.8 +
      streak(x, y) * 0.35 -
      Math.max(0, grit(x, y) - 0.7) * 4 -
      Math.max(0, 1 - Math.abs(y - 35) / 14) * (0.8 + streak(x, 0) * 0.7),
    height: 3,
  });
}

export function paintWall(): Plate {
  const wall = plaster(1)
    .paint(band(0, 7), { pigment: CEDAR, tone: woodGrain(2), height: 5, bevel: 1 })
    .wash(band(7, 26), IVORY)
    .wash(band(10, 20), BLUE)
    .wash(meander(13), IVORY)
    .wash(band(33, 2), RED)
    .wash(band(86, 20), DYE, -0.6)
    .wash(union(band(83, 1), band(85, 2)), SOOT, 2)
    .wash(dots(92, 8, 1.5), IVORY)
    .wash(waves(76, 8), CLAY, 0.5)
    .wash(dots(39, 8, 1.3), CLAY);
  return layStones(wall, courses(99, [29, 0, 32, 64, 96]), { ...ASHLAR, height: 5 }, 3);
}

/** Plaster fallen away in patches. They keep clear of the sides, so that any two walls join. */
export function peel(wall: Plate, patches: Shape, seed: number): Plate {
  const rubble = layStones(
    new Plate(),
    bricks(0, 10, 10, 21, seed),
    { ...ASHLAR, stones: [LIMESTONE, CLAY, LIMESTONE] },
    seed,
  );
  const gap = both(roughened(patches, clouds(seed, 16), 8), rect(2, 8, 124, 91));
  return wall.wash(both(grown(gap, 1.8), band(8, 91)), IVORY, -1).reveal(gap, rubble.fill({ tone: -1 }), 1);
}

/** The great figure-of-eight shields of dappled hide. */
export function paintShields(wall: Plate): Plate {
  const shield = mirrored(union(disc(90, 51, 13, 13), disc(90, 75, 16, 16)), 64);
  const spine = mirrored(disc(90, 63, 3, 19), 64);
  return wall
    .wash(repeated(placed(spiral(6, 1.75, 1.6), 8, 62), 16), RED)
    .paint(grown(shield, 2), { pigment: CEDAR, tone: -2, height: 7, bevel: 1 })
    .paint(shield, { pigment: IVORY, tone: (x, y) => -shield(x, y) * 0.22 - 2, height: 9, bevel: 2 })
    .wash(both(grown(shield, -1.5), scaled(noise(12, 8), 9, 2)), SOOT, 3)
    .paint(spine, { pigment: GOLD, height: 12, bevel: 2 });
}

export function paintLilies(wall: Plate): Plate {
  const field = rect(10, 38, 108, 43);
  const stems = mirrored(
    union(line('0,24 0,-2', 1.4), curve('0,24 6,12 15,6', 1.4), curve('0,25 8,21 15,22', 3, 1)),
  );
  const flowers = mirrored(union(LILY, placed(LILY, 14, 7, 0.8, 0.12)));
  const bed = (shape: Shape): Shape => union(placed(shape, 64, 56), mirrored(placed(shape, 99, 63, 0.7), 64));
  return wall
    .wash(grown(field, 1), IVORY)
    .wash(field, RED)
    .wash(both(bed(stems), field), IVY, 2)
    .wash(bed(flowers), IVORY, 1);
}

export function paintVaultWall(wall: Plate): Plate {
  const panel = repeated(rect(5, 39, 54, 55), 64);
  const axe = union(placed(LABRYS, 32, 58, 0.68), line('32,45 32,88', 3), rect(25, 86, 14, 4));
  return wall
    .wash(band(7, 92), LAPIS)
    .paint(union(meander(13), band(8, 2), band(30, 3), minus(grown(panel, 1), grown(panel, -1))), {
      pigment: GOLD,
      height: 4,
    })
    .paint(repeated(axe, 64), { pigment: GOLD, tone: scaled(clouds(14, 8), 0.8, 0.6), height: 6, bevel: 2 });
}

export function paintUpper(): Plate {
  return layStones(
    new Plate(),
    bricks(0, 5, 18, 42, 15),
    { ...ASHLAR, stones: [LIMESTONE, LIMESTONE, OCHRE] },
    15,
  )
    .reveal(band(90, 38), plaster(16))
    .wash(band(90, 38), RED, -1)
    .wash(repeated(placed(rosette(7), 16, 107), 32), OCHRE, -0.5)
    .paint(band(88, 6), { pigment: CEDAR, tone: woodGrain(17), height: 6, bevel: 1 });
}

export function paintWindows(upper: Plate): Plate {
  const panes = union(rect(34, 34, 16, 46), rect(56, 34, 16, 46), rect(78, 34, 16, 46));
  return upper
    .paint(union(rect(27, 27, 74, 60), rect(22, 24, 84, 7)), {
      pigment: CEDAR,
      tone: woodGrain(18),
      height: 9,
      bevel: 1.5,
    })
    .paint(grown(panes, 1), { pigment: SOOT, height: 2 })
    .paint(panes, { pigment: MOON, tone: (_, y) => (y - 80) / 9 })
    .paint(both(panes, band(47, 3)), { pigment: SOOT });
}
