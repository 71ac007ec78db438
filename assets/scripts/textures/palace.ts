// The palace: ochre plaster over limestone, a blue meander frieze, red columns and cedar beams.
import { PATCH, type ThemeLayer } from '../../../src/labyrinth/view/scenery/sheet.ts';
import {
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
  bricks,
  squares,
  paintProps,
  roundness,
  SOOT,
  type Stonework,
  woodGrain,
} from './materials.ts';
import { BULL_HEAD, BULL_HORNS, dots, LABRYS, LILY, meander, rosette, spiral, waves } from './motifs.ts';
import { clouds, noise, scaled } from './noise.ts';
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
  radial,
  rect,
  repeated,
  ring,
  roughened,
  type Shape,
  union,
} from './shapes.ts';

const OCHRE = pigment(0xc9a066);
const RED = pigment(0xa83626);
const BLUE = pigment(0x2c62a8);
const LAPIS = pigment(0x2a4478);
const CEDAR = pigment(0x8e6038);
const CLAY = pigment(0xb86a3c);
const IVY = pigment(0x4e7a34);
const LIMESTONE = pigment(0xaa9c84);
const SCHIST = pigment(0x8c8a84);
const MOON = pigment(0xb4d4ff, 'glowing', [0.78, 0.82, 0.9]);
const EMBER = pigment(0xffb040, 'glowing');

const ASHLAR: Stonework = { stones: [LIMESTONE], mortar: LIMESTONE };
const FLAGS: Stonework = { stones: [LIMESTONE, LIMESTONE, SCHIST], mortar: SCHIST, wear: 1.1, rounding: 3 };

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

function paintWall(): Plate {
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
function peel(wall: Plate, patches: Shape, seed: number): Plate {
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
function paintShields(wall: Plate): Plate {
  const shield = mirrored(union(disc(90, 51, 13, 13), disc(90, 75, 16, 16)), 64);
  const spine = mirrored(disc(90, 63, 3, 19), 64);
  return wall
    .wash(repeated(placed(spiral(6, 1.75, 1.6), 8, 62), 16), RED)
    .paint(grown(shield, 2), { pigment: CEDAR, tone: -2, height: 7, bevel: 1 })
    .paint(shield, { pigment: IVORY, tone: (x, y) => -shield(x, y) * 0.22 - 2, height: 9, bevel: 2 })
    .wash(both(grown(shield, -1.5), scaled(noise(12, 8), 9, 2)), SOOT, 3)
    .paint(spine, { pigment: GOLD, height: 12, bevel: 2 });
}

function paintLilies(wall: Plate): Plate {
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

function paintVaultWall(wall: Plate): Plate {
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

function paintUpper(): Plate {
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

function paintWindows(upper: Plate): Plate {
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

function paintTrim(): Plate {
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

function paintUprights(): Plate {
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

function paintPalaceProps(): Plate {
  const plate = paintProps(OCHRE, CEDAR);
  plate.within(PATCH.sky).fill({ pigment: MOON, tone: 2 });
  plate
    .within(PATCH.jar)
    .fill({ pigment: CLAY, tone: roundness(32) })
    .wash(union(band(3, 2), band(7, 1), band(22, 2), waves(11, 8)), SOOT, 2);
  plate.within(PATCH.nicheBack).fill({ pigment: BLUE, tone: (_, y) => y / 10 - 3 });
  return plate.within(PATCH.block).fill({ pigment: LIMESTONE, tone: clouds(29, 8) });
}

function paintHangings(): Plate {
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
