// The palace: ochre plaster over limestone, a blue meander frieze, red columns and cedar beams.
import type { ThemeLayer } from '../../../../src/labyrinth/view/scenery/texture-atlas.ts';
import {
  courses,
  crack,
  GOLD,
  IVORY,
  layStones,
  NICHE_OPENING,
  paintInlay,
  squares,
  woodGrain,
} from '../materials.ts';
import { rosette, spiral } from '../motifs.ts';
import { clouds, noise, scaled } from '../noise.ts';
import { Plate } from '../plate.ts';
import { disc, grown, minus, placed, radial, ring, type Shape, union } from '../shapes.ts';
import { paintHangings, paintPalaceProps, paintTrim, paintUprights } from './fittings.ts';
import { ASHLAR, CEDAR, FLAGS, LAPIS, RED, SCHIST } from './pigments.ts';
import {
  paintLilies,
  paintShields,
  paintUpper,
  paintVaultWall,
  paintWall,
  paintWindows,
  peel,
} from './walls.ts';

function paintFloor(seed: number): Plate {
  const flags = courses(0, [36, 0, 52, 88], [28, 0, 30, 76], [30, 0, 46, 100], [34, 0, 36, 80]);
  return layStones(new Plate(), flags, FLAGS, seed);
}

function paintMedallion(floor: Plate): Plate {
  return floor
    .paint(disc(0, 0, 92), { pigment: LAPIS, tone: scaled(noise(22, 4), 0.9, 0.6), height: 1 })
    .wash(radial(placed(spiral(8, 1.75, 2.2), 76, 0, 1, 0.25), 24), IVORY, -1)
    .wash(union(ring(0, 0, 88, 92), ring(0, 0, 60, 64), disc(0, 0, 15)), GOLD, -1)
    .wash(ring(0, 0, 17, 60), RED, -1)
    .wash(minus(rosette(56, 16), disc(0, 0, 18)), IVORY, -1.5);
}

function paintCeiling(): Plate {
  return new Plate()
    .fill({ pigment: LAPIS, tone: scaled(clouds(23, 16), 0.8, 1.5), height: 0 })
    .wash((x, y) => placed(rosette(8), 32, 16)(x % 64, y % 32), GOLD, -3)
    .paint((x, y) => Math.min(Math.abs(((y + 16) % 32) - 16), Math.abs(((x + 32) % 64) - 32)) - 5, {
      pigment: CEDAR,
      tone: woodGrain(24),
      height: 3,
      bevel: 2,
    });
}

export function paintPalace(): Record<ThemeLayer, Plate> {
  const wall = paintWall();
  const scar = { tone: -3, height: 2.4 };
  const chequer: Shape = (x, y) => (((x >> 5) + (y >> 5)) % 2) - 0.5;
  return {
    wall,
    wornWall: peel(
      wall.copy().paint(crack(4, 44, 36, 1.3, 9), scar),
      union(disc(92, 80, 19, 12), disc(24, 38, 9, 6)),
      5,
    ),
    ruinedWall: peel(
      wall.copy().paint(crack(6, 84, 50, 0.6, 7), scar),
      union(disc(48, 56, 32, 24), disc(74, 28, 18, 14)),
      7,
    ),
    emblemWall: paintShields(wall.copy()),
    muralWall: paintLilies(wall.copy()),
    nicheWall: wall
      .copy()
      .paint(grown(NICHE_OPENING, 5), { pigment: CEDAR, tone: woodGrain(8), height: 6, bevel: 1.5 }),
    vaultWall: paintVaultWall(wall.copy()),
    upperWall: paintUpper(),
    windowWall: paintWindows(paintUpper()),
    floor: paintFloor(19),
    wornFloor: paintFloor(20).paint(union(crack(9, 8, 40, 0.5, 10), crack(11, 110, 70, 2.2, 9)), {
      tone: -3,
      height: 1.4,
    }),
    hallFloor: paintInlay(ASHLAR, SCHIST),
    vaultFloor: layStones(
      new Plate(),
      squares(32),
      { stones: [IVORY], mortar: GOLD, wear: 0.2, rounding: 1, height: 1 },
      13,
    )
      .fill({ tone: -1.5 })
      .wash(chequer, LAPIS, 2),
    medallion: paintMedallion(paintInlay(ASHLAR, SCHIST)),
    ceiling: paintCeiling(),
    trim: paintTrim(),
    uprights: paintUprights(),
    props: paintPalaceProps(),
    hangings: paintHangings(),
  };
}
