// The forge: basalt, riveted bronze plates, gears, and seams of molten metal.
import type { ThemeLayer } from '../../../../src/labyrinth/view/scenery/texture-atlas.ts';
import { bricks, layStones, NICHE_OPENING, SOOT, squares } from '../materials.ts';
import { gear } from '../motifs.ts';
import { cells, clouds } from '../noise.ts';
import { Plate } from '../plate.ts';
import { both, disc, grown, minus, rect, ring, union } from '../shapes.ts';
import { paintForgeProps, paintHangings, paintTrim, paintUprights } from './fittings.ts';
import { BASALT, BLOCKS, IRON, metal, MOLTEN, PATINA, PLATES, rivet } from './pigments.ts';
import {
  paintFlue,
  paintGears,
  paintPipes,
  paintUpper,
  paintVaultWall,
  paintVent,
  paintWall,
} from './walls.ts';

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
  deck.wash((x, y) => Math.abs(Math.max(x, y) - 104) - 6, PATINA, -4);
  return rivet(deck, (x, y) => disc(11, 11, 1.5)(Math.abs((x % 32) - 16), Math.abs((y % 32) - 16)), 3.5);
}

/** A bronze slab with a maze of patina. It has no hole and no red, which on a floor mean spikes. */
function paintSlab(): Plate {
  const slab = metal(paintDeck(), rect(-66, -66, 132, 132), 4);
  const steps = (x: number, y: number): number => Math.abs(((Math.max(x, y) + 6) % 16) - 8) - 3;
  const lanes = minus(
    both(rect(-58, -58, 116, 116), steps),
    union(rect(-4, 12, 8, 12), rect(28, -4, 12, 8), rect(-4, 44, 8, 12)),
  );
  return slab.paint(lanes, { pigment: PATINA, tone: -2, height: 3 });
}

export function paintForge(): Record<ThemeLayer, Plate> {
  const wall = paintWall();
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
    ruinedWall: paintFlue(wall.copy()),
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
    hallFloor: paintSlab(),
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
