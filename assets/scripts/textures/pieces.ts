// Paints the pieces that are built into the masonry: jars, floors that matter, trails and grilles.
import { Random } from '../../../src/core/random.ts';
import { PATCH, type PIECE_LAYERS } from '../../../src/labyrinth/view/scenery/texture-atlas.ts';
import type { Kit } from './kits.ts';
import { crack, IVORY, SOOT } from './materials.ts';
import { dots, meander, waves } from './motifs.ts';
import { clouds, type Field, noise, scaled } from './noise.ts';
import { HOLE, pigment, Plate } from './plate.ts';
import {
  band,
  disc,
  grown,
  minus,
  placed,
  polygon,
  radial,
  rect,
  repeated,
  ring,
  roughened,
  type Shape,
  union,
} from './shapes.ts';

const RUST = pigment(0x902418);
const WEAVE: Field = (x, y) => ((Math.floor(x) + Math.floor(y)) % 2) * 0.5 - 0.25;
/** A sandal's print, with its toe up. */
const FOOT = union(disc(0, -3.5, 3.6, 6.5), disc(0, 7.5, 2.9, 3.4));

/** Half the way round a jar, from its lip down to its foot. */
function paintPithos({ clay, glaze, emblem }: Kit): Plate {
  const rope = (y: number): Shape => repeated(placed(disc(0, 0, 3, 1.9), 2, y, 1, -0.1), 4);
  const mottle = clouds(1, 32);
  const emblems = repeated(placed(emblem, 32, 66, 0.85), 64);
  return new Plate()
    .fill({ pigment: clay, tone: (x, y) => mottle(x, y) * 0.7 + 1 - Math.abs(y - 45) / 32, height: 0 })
    .wash(union(band(7, 11), band(46, 40), waves(96, 16), band(116, 12)), glaze, 1.5)
    .wash(emblems, IVORY, -0.5)
    .wash(union(repeated(union(disc(0, 66, 3), disc(64, 66, 3)), 64), dots(12.5, 8, 1.6)), clay, 1)
    .paint(union(rope(21), rope(43), rope(89)), { pigment: clay, tone: 1, height: 2, bevel: 1.5 })
    .paint(repeated(ring(16, 32, 3.4, 7.4), 32), { pigment: clay, tone: 1, height: 4, bevel: 1.5 })
    .paint(crack(3, 70, 0, 1.7, 8), { tone: -4 });
}

/** So many pebbles, each at a depth that `down` chooses. */
function strew(plate: Plate, { pebbles }: Kit, count: number, down: (random: Random) => number): void {
  const random = new Random(count, 'cosmetic');
  for (let pebble = 0; pebble < count; pebble++) {
    const shape = disc(random.between(1, 63), down(random), random.between(1.8, 3.8), random.between(1.6, 3));
    plate.paint(shape, {
      pigment: random.pick(pebbles),
      tone: random.between(-1.5, 0.5),
      height: 2,
      bevel: 2,
    });
  }
}

function paintPavings(kit: Kit): Plate {
  const { stone, wool, emblem } = kit;
  const plate = new Plate();
  const lozenge: Shape = (x, y) => (Math.abs(x - 32) + Math.abs(y - 32) - 32) * 0.7;
  plate
    .within(PATCH.carpet)
    .fill({ pigment: wool[0], tone: WEAVE, height: 0 })
    .paint(grown(lozenge, -2), { tone: -1 })
    .wash((x, y) => Math.abs(lozenge(x, y)) - 0.8, wool[2], -1)
    .wash(placed(emblem, 32, 32, 0.55), wool[2]);

  strew(
    plate.within(PATCH.gravel).fill({ pigment: kit.pebbles[2], tone: -5, height: 0 }),
    kit,
    260,
    (random) => random.between(0, 64),
  );

  const holes: Shape = (x, y) =>
    Math.max(disc(8, 8, 5)((x + 8) % 16, (y + 8) % 16), rect(8, 8, 48, 48)(x, y));
  const teeth: Shape = (x, y) => Math.max(26 - x, x - 32 + 1.5 * Math.abs(((y + 32) % 8) - 4));
  const verge = minus(rect(0, 0, 64, 64), rect(6, 6, 52, 52));
  plate
    .within(PATCH.spikes)
    .fill({ pigment: pigment(0x8890a0), tone: scaled(clouds(2, 16), 0.8, -1), height: 2 })
    .wash(roughened(grown(holes, 1), clouds(3, 8), 4), RUST)
    .paint(holes, { pigment: SOOT, tone: -5, height: 0 })
    .paint(verge, { pigment: RUST, tone: 1, height: 2.5 })
    .wash(placed(radial(teeth, 4), 32, 32), IVORY);

  return plate
    .within(PATCH.bed)
    .fill({ pigment: SOOT, tone: -4, height: 0 })
    .paint(minus(rect(0.5, 0.5, 63, 63), rect(6, 6, 52, 52)), {
      pigment: stone,
      tone: clouds(4, 8),
      height: 2,
      bevel: 1.5,
    });
}

function paintStrips(kit: Kit): Plate {
  const { worn, wool, metal } = kit;
  const plate = new Plate();
  const scuffed = { pigment: worn, tone: scaled(noise(5, 2, 16), 0.7, -0.5), height: 0 };
  const track = roughened(rect(2.5, -9, 27, 99), noise(6, 2, 8), 1.8);
  const trodden = { pigment: worn, tone: -7 };
  plate
    .within(PATCH.trail)
    .paint(track, scuffed)
    .paint(minus(track, grown(track, -2)), { tone: -4 })
    .paint(union(placed(FOOT, 11, 16), placed(FOOT, 21, 48)), trodden);
  // Feet that have stood here and turned every way.
  plate
    .within(PATCH.pause)
    .paint(roughened(disc(32, 32, 29), noise(7, 2), 2), scuffed)
    .paint(union(ring(32, 32, 22.5, 25), placed(FOOT, 27, 32), placed(FOOT, 37, 32)), trodden)
    .paint(placed(radial(polygon('15,-4 21,0 15,4'), 4), 32, 32), trodden);
  strew(
    plate.within(PATCH.spill).fill({ pigment: HOLE }),
    kit,
    34,
    (random) => 15 - 13 * random.between(0, 1) ** 2,
  );
  plate
    .within(PATCH.hem)
    .fill({ pigment: wool[1], tone: WEAVE, height: 0 })
    .wash(union(placed(meander(0), 0, 4, 0.5), band(0, 2), band(13, 2)), wool[2]);
  plate.within({ ...PATCH.hem, y: PATCH.hem.y + PATCH.hem.height }).fill({ pigment: wool[1] });
  return plate.within(PATCH.lattice).fill({ pigment: metal, tone: clouds(8, 8), height: 0 });
}

export function paintPieces(kit: Kit): Record<(typeof PIECE_LAYERS)[number], Plate> {
  return { pithos: paintPithos(kit), pavings: paintPavings(kit), strips: paintStrips(kit) };
}
