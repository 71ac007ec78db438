// The built-in frescoes, which hang in halls and stand in for a poster that has no image.
import type { Fresco } from '../../../src/labyrinth/view/scenery/texture-atlas.ts';
import { BULL_HEAD, BULL_HORNS, dots, labyrinth, LILY, rosette, waves } from './motifs.ts';
import { clouds, noise, scaled } from './noise.ts';
import { type Pigment, pigment, Plate } from './plate.ts';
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
  polygon,
  radial,
  rect,
  repeated,
  ring,
  roughened,
  type Shape,
  union,
} from './shapes.ts';

const WHITE = pigment(0xece0c4);
const BLACK = pigment(0x282430);
const RED = pigment(0xae3a26);
const SAFFRON = pigment(0xe0a63c);
const DEEP = pigment(0x24548e);
const SKY = pigment(0x6ea8c4);
const GREEN = pigment(0x4a7e52);
const TAN = pigment(0x9a5430);

function ground(colour: Pigment, seed: number): Plate {
  return new Plate().fill({ pigment: colour, tone: scaled(clouds(seed, 32), 0.75) });
}

function outline(plate: Plate, shape: Shape, colour: Pigment): Plate {
  return plate.wash(grown(shape, 1), BLACK).wash(shape, colour);
}

function framed(plate: Plate, colour: Pigment): Plate {
  const border = (x: number, y: number): number => Math.min(x, y, 128 - x, 128 - y);
  const teeth: Shape = (x, y) =>
    (Math.floor((Math.min(x, 128 - x) < Math.min(y, 128 - y) ? y : x) / 4) % 2) - 0.5;
  return plate
    .wash((x, y) => border(x, y) - 8, BLACK)
    .wash((x, y) => border(x, y) - 7, WHITE)
    .wash(
      both((x, y) => border(x, y) - 6, teeth),
      colour,
    )
    .wash((x, y) => border(x, y) - 2, colour);
}

const FISH = union(disc(0, 0, 6, 2.6), polygon('-4,0 -10,-3.5 -10,3.5'));

function paintDolphins(): Plate {
  const plate = ground(WHITE, 1).wash((x, y) => Math.abs(((y + Math.sin(x / 5) * 2) % 12) - 6) - 0.6, SKY, 2);
  const body = union(
    blob('44,8 36,3 30,-6 14,-13 -6,-12 -24,-3 -36,9 -33,11 -18,6 0,7 18,9 34,9'),
    blob('6,-12 -4,-22 -11,-23 -8,-17 -9,-10'),
    blob('-32,7 -42,4 -49,6 -40,12 -39,22 -33,16'),
  );
  const back = minus(body, blob('50,7 32,4 18,0 4,1 -10,-2 -24,4 -30,11 -10,20 40,20'));
  for (const [x, y, scale, turns] of [
    [62, 39, 1, 0.01],
    [66, 86, -1, 0.02],
  ]) {
    const at = (shape: Shape): Shape => placed(shape, x, y, scale, turns);
    outline(plate, at(body), WHITE)
      .wash(at(both(grown(back, 2.6), body)), SAFFRON)
      .wash(at(back), DEEP);
    outline(plate, at(blob('18,6 12,15 5,17 9,7')), DEEP)
      .wash(at(disc(28, -0.5, 2.3)), WHITE)
      .wash(at(disc(28.4, -0.5, 1.1)), BLACK);
  }
  outline(plate, union(placed(FISH, 108, 19), placed(FISH, 22, 66, 1, -0.05)), SAFFRON);
  outline(plate, union(placed(FISH, 22, 19, -1), placed(FISH, 104, 66, -1)), RED);
  return framed(plate.wash(union(waves(107, 16), band(119, 9)), DEEP), RED);
}

function paintBull(): Plate {
  const plate = ground(SKY, 2).wash(roughened(band(108, 30), noise(3, 16), 3), SAFFRON);
  const bull = union(
    blob('20,76 28,66 42,58 56,61 76,65 94,62 103,69 100,82 84,86 62,90 44,91 32,88 26,95 18,96 16,90'),
    curve('44,86 36,99 22,105', 10, 3.5),
    curve('52,86 47,100 36,108', 9, 3.5),
    curve('95,76 104,91 116,99', 14, 3.5),
    curve('88,80 94,96 106,106', 11, 3.5),
    curve('101,66 110,60 109,50 115,44', 2.5, 3),
  );
  outline(plate, bull, WHITE).wash(both(bull, union(scaled(noise(9, 16), 9, -0.5), disc(28, 80, 15))), TAN);
  outline(
    plate,
    union(curve('27,72 17,68 13,59 17,50', 4.5, 1), curve('32,68 26,61 25,53 29,46', 4.5, 1)),
    SAFFRON,
  );
  plate.wash(disc(24, 81, 2.4), WHITE).wash(disc(23.6, 81, 1.2), BLACK);
  const leaper = union(
    curve('62,48 64,39 71,31', 9, 4.5),
    curve('71,31 82,23 91,26 100,33', 7, 2.4),
    curve('71,31 78,17 88,13 99,15', 6.5, 2.4),
    line('61,49 57,55 58,61', 3.2),
    line('65,49 68,56 67,63', 3.2),
    disc(53, 46, 4.4),
  );
  outline(plate, leaper, RED).wash(both(leaper, disc(73, 29, 5.5)), WHITE);
  return framed(
    plate.wash(union(disc(53, 43.5, 4, 3), curve('52,42 47,36 49,30 44,25', 3, 1)), BLACK),
    SAFFRON,
  );
}

function paintOctopus(): Plate {
  const plate = ground(SAFFRON, 4).fill({ tone: 1 });
  const arms = mirrored(
    union(
      curve('70,60 84,52 86,34 94,20 107,18 112,28 104,33 101,27', 8, 1.5),
      curve('70,65 88,66 99,52 110,49 115,58 109,63', 8, 1.5),
      curve('69,68 84,80 102,76 113,84 109,95 101,92 104,86', 8, 1.5),
      curve('66,70 72,88 72,104 82,114 94,109 91,99 84,102', 8, 1.5),
    ),
    64,
  );
  const suckers: Shape = (x, y) => Math.hypot((x % 4) - 2, (y % 4) - 2) - 1.3;
  const animal = union(arms, disc(64, 34, 15, 20), disc(64, 60, 12, 13));
  plate
    .wash(both(grown(arms, 2.6), suckers), WHITE)
    .wash(animal, BLACK)
    .wash(grown(animal, -2.6), RED, -2);
  plate.wash(mirrored(disc(70, 56, 4.8), 64), WHITE).wash(mirrored(disc(69.5, 56.5, 2.2), 64), BLACK);
  return framed(plate.wash(placed(rosette(8), 64, 31), SAFFRON, -1), DEEP);
}

function paintLilies(): Plate {
  const plate = ground(WHITE, 5);
  const rocks = union(disc(20, 124, 24, 30), disc(64, 126, 28, 22), disc(108, 124, 24, 34));
  const lilies = [
    [24, 70, -0.04],
    [38, 76, 0.06],
    [56, 68, -0.03],
    [72, 78, 0.04],
    [92, 70, -0.05],
    [108, 62, 0.03],
  ];
  for (const [x, y, turns] of lilies) {
    plate.wash(
      placed(
        union(line('0,0 0,44', 1.6), curve('0,26 -5,17 -9,16', 2.6, 1), curve('0,20 4,13 8,11', 2.6, 1)),
        x,
        y,
        1,
        turns,
      ),
      GREEN,
    );
    plate.wash(placed(LILY, x, y, 1.15, turns), RED);
  }
  outline(plate, roughened(rocks, noise(6, 8), 4), DEEP);
  const strata = clouds(7, 16, 4);
  plate
    .wash(both(grown(rocks, -4), scaled(strata, 9, 0.8)), SAFFRON)
    .wash(both(grown(rocks, -4), scaled(strata, -9, 1.6)), RED);
  const swallow = union(
    curve('12,0 2,1 -8,3', 7, 3),
    blob('7,-1 2,-12 -14,-21 -14,-21 -5,-9 -3,0'),
    blob('6,2 1,11 -12,18 -12,18 -4,8 -3,2'),
    line('-8,3 -24,-1', 2.4, 0.8),
    line('-8,3 -23,10', 2.4, 0.8),
    line('14,0 19,0', 2, 0.6),
  );
  for (const [x, y, scale] of [
    [41, 33, 1],
    [85, 31, -0.9],
  ]) {
    plate.wash(placed(swallow, x, y, scale), BLACK).wash(placed(disc(12, 2, 3, 1.8), x, y, scale), RED);
  }
  return framed(plate, DEEP);
}

function paintShip(): Plate {
  const plate = ground(SAFFRON, 8).wash(
    union(disc(102, 28, 9), placed(radial(line('12,0 16,0', 1.6), 12), 102, 28)),
    RED,
  );
  plate
    .wash(band(90, 40), SKY)
    .wash(union(line('60,18 60,82', 2.6), line('60,20 16,72', 1), line('60,20 106,74', 1)), BLACK);
  const sail = blob('34,28 34,28 60,26 86,28 86,28 90,46 85,64 85,64 60,61 35,64 35,64 39,46');
  outline(plate, sail, WHITE).wash(
    both(sail, (x, y) => Math.abs(((x - Math.sin((y - 28) / 11.5) * 3) % 14) - 7) - 3),
    RED,
  );
  plate.wash(both(repeated(union(disc(5, 73, 2.6), line('5,76 4,84', 4)), 10), rect(30, 60, 62, 30)), TAN);
  const hull = blob('11,56 11,56 20,74 38,82 84,82 104,75 116,54 116,54 112,78 92,95 38,95 17,82');
  outline(plate, hull, BLACK)
    .wash(both(grown(hull, -1), dots(87, 8, 2)), WHITE)
    .wash(disc(104, 81, 2.6, 1.8), WHITE);
  plate.wash(both(repeated(line('8,90 2,104', 1.4), 10), rect(30, 60, 62, 60)), TAN);
  plate
    .wash(union(waves(96, 16), band(108, 20)), DEEP)
    .wash(union(placed(waves(107, 16), 8, 0), band(119, 9)), WHITE, -1);
  return framed(plate, RED);
}

function paintSeal(): Plate {
  const plate = ground(RED, 10)
    .wash(grown(disc(64, 64, 52), 1), SAFFRON)
    .wash(disc(64, 64, 51), BLACK);
  plate
    .wash(minus(placed(labyrinth(48, 7), 64, 64), disc(64, 64, 25)), SAFFRON)
    .wash(disc(64, 64, 23), WHITE);
  plate
    .wash(placed(BULL_HEAD, 64, 66, 0.72), BLACK)
    .wash(placed(BULL_HORNS, 64, 66, 0.72), RED)
    .wash(mirrored(disc(68, 67, 1.4), 64), SAFFRON);
  const corners: Shape = (x, y) => placed(rosette(7), 46, 46)(Math.abs(x - 64), Math.abs(y - 64));
  return framed(plate.wash(corners, WHITE).wash(ring(64, 64, 23, 25), SAFFRON), DEEP);
}

export function paintFrescoes(): Record<Fresco, Plate> {
  return {
    dolphins: paintDolphins(),
    bull: paintBull(),
    octopus: paintOctopus(),
    lilies: paintLilies(),
    ship: paintShip(),
    seal: paintSeal(),
  };
}
