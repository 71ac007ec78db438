// The forge: basalt, riveted bronze plates, gears, and grates over molten metal.
import { PATCH, type ThemeLayer } from '../../../src/labyrinth/view/scenery/sheet.ts';
import {
  bricks,
  courses,
  crack,
  DYE,
  GOLD,
  layStones,
  NICHE_OPENING,
  paintBanner,
  paintCracked,
  paintProps,
  roundness,
  SOOT,
  squares,
  type Stonework,
} from './materials.ts';
import { BULL_HEAD, BULL_HORNS, dots, gear, meander } from './motifs.ts';
import { cells, clouds, type Field, noise, scaled } from './noise.ts';
import { pigment, Plate } from './plate.ts';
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
} from './shapes.ts';

const BASALT = pigment(0x545a70);
const SCORIA = pigment(0x605660);
const BRONZE = pigment(0xa47c48);
const PATINA = pigment(0x5c9884);
const IRON = pigment(0x565c6c);
const CHARRED = pigment(0x9a7450);
const MOLTEN = pigment(0xffb838, 'glowing');
const NIGHT = pigment(0xa8c0f0, 'glowing');

const BLOCKS: Stonework = { stones: [BASALT, BASALT, SCORIA], mortar: BASALT, wear: 1.2, rounding: 1.5 };
const PLATES: Stonework = { stones: [BRONZE], mortar: IRON, wear: 0, rounding: 1, height: 4 };
const TARNISH = scaled(clouds(1, 16), 0.9);

function rivet(plate: Plate, heads: Shape, height: number): Plate {
  return plate.paint(heads, { pigment: BRONZE, tone: 1, height, bevel: 1 });
}

function metal(plate: Plate, shape: Shape, height: number, colour = BRONZE): Plate {
  return plate.paint(shape, { pigment: colour, tone: TARNISH, height, bevel: 1.5 });
}

function melt(plate: Plate, shape: Shape, heat: Field): Plate {
  return plate
    .paint(grown(shape, 1), { pigment: SOOT, height: 0 })
    .paint(shape, { pigment: MOLTEN, tone: heat });
}

function paintWall(): Plate {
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

function paintGears(wall: Plate): Plate {
  wall
    .paint(rect(8, 34, 112, 53), { pigment: SOOT, height: -1 })
    .paint(rect(10, 36, 108, 51), { pigment: MOLTEN, tone: (_, y) => (y - 87) / 9 - 3 });
  metal(wall, placed(gear(17, 10), 104, 54), 4, PATINA);
  metal(wall, placed(gear(21, 12), 28, 65, 1, 0.03), 5, IRON);
  metal(wall, placed(gear(27, 16), 69, 61), 8);
  return rivet(wall, union(disc(69, 61, 4), disc(28, 65, 3), disc(104, 54, 2.5)), 11);
}

function paintPipes(wall: Plate): Plate {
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

function paintVaultWall(wall: Plate): Plate {
  const sun = union(radial(polygon('12,-4 24,0 12,4'), 12), disc(0, 0, 12));
  return metal(wall, band(31, 56), 4, GOLD)
    .paint(repeated(rect(4, 34, 56, 50), 64), { pigment: SOOT, tone: 2, height: 2 })
    .paint(repeated(placed(sun, 32, 59), 64), { pigment: GOLD, tone: 1, height: 6, bevel: 2 })
    .paint(repeated(disc(32, 59, 7), 64), { pigment: MOLTEN, tone: -1 });
}

function paintUpper(): Plate {
  const wall = layStones(new Plate(), bricks(0, 8, 16, 42, 5), BLOCKS, 5);
  wall.paint(band(88, 12), { pigment: BRONZE, tone: (x, y) => roundness(12)(y - 88, x) - 1.5, height: 6 });
  return metal(wall, repeated(rect(29, 86, 6, 16), 64), 8, IRON);
}

function paintVent(): Plate {
  const wall = metal(paintUpper(), rect(28, 30, 72, 50, 4), 6);
  const slots = both(rect(35, 36, 58, 38), repeated(rect(1.5, 0, 5.5, 128), 8.5));
  return melt(wall, slots, (_, y) => (y - 76) / 7);
}

/** Columnar basalt, sawn across. */
function paintFloor(): Plate {
  const joints = cells(6, 32);
  const mottle = clouds(7, 16);
  return new Plate()
    .fill({ pigment: BASALT, tone: -4, height: 0 })
    .paint((x, y) => 1.5 - joints(x, y), { pigment: BASALT, tone: mottle, height: 2, bevel: 2 });
}

/** A quarter of a square of plates, whose centre is the top left corner. */
function paintDeck(): Plate {
  const deck = layStones(new Plate(), squares(32), { ...PLATES, stones: [IRON], height: 2 }, 8).fill({
    tone: 1,
  });
  deck.wash((x, y) => Math.abs(Math.max(x, y) - 104) - 6, DYE, -4);
  return rivet(deck, (x, y) => disc(11, 11, 1.5)(Math.abs((x % 32) - 16), Math.abs((y % 32) - 16)), 3.5);
}

function paintGrate(): Plate {
  const heat = clouds(9, 32);
  const holes = both(rect(-58, -58, 116, 116), (x, y) => rect(3, 3, 9, 9, 1)(x % 15, y % 15));
  const deck = metal(paintDeck(), rect(-66, -66, 132, 132), 4).paint(rect(-60, -60, 120, 120), {
    pigment: IRON,
    tone: -2,
    height: 3,
  });
  return melt(deck, holes, (x, y) => heat(x, y) * 1.5 - 1.5 - Math.hypot(x, y) / 18);
}

function paintTrim(): Plate {
  const plate = new Plate();
  layStones(plate.within(PATCH.beamSide), courses(0, [48, 0, 32, 64, 96]), { ...PLATES, stones: [IRON] }, 10);
  rivet(metal(plate, band(50, 14), 6).paint(band(50, 14), { tone: -1 }), dots(57, 8, 1.6), 8);
  metal(plate.within(PATCH.beamUnderside), band(-4, 24), 2).fill({ tone: -1.5 });
  layStones(plate.within(PATCH.skirting), courses(0, [16, 0, 32, 64, 96]), BLOCKS, 11);
  melt(plate, repeated(rect(3, 8, 26, 4), 32), scaled(noise(19, 8), 1.5, -2));
  rivet(metal(plate.within(PATCH.cornice), band(0, 16), 2, IRON), dots(6, 16, 2), 4);
  return plate.within(PATCH.frame).fill({ pigment: BRONZE }).paint(band(5, 6), { tone: -3 });
}

function paintUprights(): Plate {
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

function paintForgeProps(): Plate {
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

function paintHangings(): Plate {
  const hammer = union(line('32,44 32,90', 5), rect(17, 32, 30, 16, 2));
  const plate = paintBanner(hammer, BRONZE).within(PATCH.creeper);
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

export function paintForge(): Record<ThemeLayer, Plate> {
  const wall = paintWall();
  const seams = both(union(crack(14, 40, 34, 1.2, 11, 2.6), crack(16, 96, 86, -2, 8, 2)), band(32, 55));
  const floor = paintFloor();
  const joints = cells(6, 32);
  const wheel = metal(
    paintDeck().paint(disc(0, 0, 92), { pigment: SOOT, tone: 2, height: 1 }),
    union(gear(84, 24), disc(0, 0, 24)),
    3,
  );
  return {
    wall,
    wornWall: rivet(
      metal(wall.copy(), rect(66, 44, 40, 30), 5, PATINA),
      (x, y) => disc(16, 11, 1.6)(Math.abs(x - 86), Math.abs(y - 59)),
      7,
    ),
    ruinedWall: melt(wall.copy(), seams, scaled(noise(15, 8), 2, -2.5)),
    emblemWall: paintGears(wall.copy()),
    muralWall: paintPipes(wall.copy()),
    nicheWall: metal(wall.copy(), grown(NICHE_OPENING, 5), 8),
    vaultWall: paintVaultWall(wall.copy()),
    upperWall: paintUpper(),
    windowWall: paintVent(),
    floor,
    wornFloor: floor.copy().paint((x, y) => joints(x, y) - 2.2 + Math.hypot(x - 64, y - 64) / 24, {
      pigment: MOLTEN,
      tone: (x, y) => -3 - Math.hypot(x - 64, y - 64) / 12,
    }),
    hallFloor: paintGrate(),
    vaultFloor: layStones(new Plate(), squares(32), { ...PLATES, height: 1 }, 17).wash(
      (x, y) => (((x >> 5) + (y >> 5)) % 2) - 0.5,
      SOOT,
      3,
    ),
    medallion: wheel.paint(ring(0, 0, 88, 91), { pigment: MOLTEN, tone: -3 }),
    ceiling: layStones(new Plate(), bricks(0, 4, 32, 64, 18), BLOCKS, 18).fill({ tone: -1 }),
    trim: paintTrim(),
    uprights: paintUprights(),
    props: paintForgeProps(),
    hangings: paintHangings(),
  };
}
