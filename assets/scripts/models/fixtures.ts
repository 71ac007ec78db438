// What is built into the maze. Doors and cabinets are one face of their cell, drawn on each open side:
// it spans the cell's width and a doorway's height, 50 ahead of the origin.
import { gear } from '../modelling/figure.ts';
import { model, part } from '../modelling/glb.ts';
import {
  BASALT,
  BRASS,
  BRONZE,
  CEDAR,
  CRIMSON,
  DARK_GLASS,
  ENAMEL,
  IRON,
  IVORY,
  LAMP,
  LAPIS,
  OLD_BRONZE,
  OXBLOOD,
  SOOT,
  STONE,
  WALNUT,
} from '../modelling/paints.ts';
import { AXE_BLADE } from './secret.ts';
import { join, repeat } from '../modelling/shape.ts';
import { ball, barrel, box, hoop, lathe, plate, stud, tube } from '../modelling/solids.ts';

/** The horns of consecration. */
const HORNS = '-16,0 16,0 18,12 16,26 11,12 6,7 -6,7 -11,12 -16,26 -18,12';

/** Its origin is at the foot of the flame, with the wall 20 behind. */
const sconce = model(
  'sconce',
  join(
    plate(OLD_BRONZE, 3, '0,-42 7,-32 5,-22 7,-12 0,-5 -7,-12 -5,-22 -7,-32', 1.2).at(0, 0, -19),
    tube(IRON, 4, '0,-32,-18,1.8 0,-33,-9 0,-27,-2 0,-18,0'),
    tube(IRON, 4, '0,-13,-18,1.4 0,-13,-2'),
    lathe(BRONZE, 8, '0,-28 2.8,-22 2,-19 4,-11 9,-4 10,0 8,0'),
    lathe(LAMP, 6, '8,-1 4,2.4'),
  ),
);

const brazier = model(
  'brazier',
  join(
    lathe(BRONZE, 8, '0,-10 9,-7 14,-1 15.6,1 12,1'),
    lathe(LAMP, 8, '12,0 7,3.4'),
    tube(IRON, 3, '0,0,14,0.8 0,44,1').around(3),
    ball(BRASS, 3).at(0, 44, 0),
  ),
  // One cell long; the view stretches it to the ceiling.
  part('chain', [0, 44, 0], lathe(IRON, 4, '1.3,0 1.3,100')),
);

const door = model(
  'door',
  join(
    repeat(5, (plank) => box(plank % 2 ? CEDAR : WALNUT, 20, 200, 4, 0.9).at(plank * 20 - 40, 100, 42)),
    box(SOOT, 100, 200, 2).at(0, 100, 40),
    box(OLD_BRONZE, 9, 200, 9, 1.6).at(45.5, 100, 45.4).paired(),
    repeat(4, (band) =>
      join(
        box(OLD_BRONZE, 84, 13, 5, 1.2),
        box(LAMP, 84, 2, 1).at(0, band < 2 ? 8.4 : -8.4, 0),
        repeat(5, (nail) => stud(BRASS, 3).at(nail * 17 - 34, 0, 2.4)),
      ).at(0, [7, 48, 152, 193][band], 45),
    ),
  ),
  part(
    'lock',
    [0, 100, 45],
    join(
      gear(34, 12).at(0, 0, 0.6),
      barrel(ENAMEL, 16, '25,1 24,3.4 21,3.4'),
      barrel(SOOT, 16, '21,3 21,3.6'),
      plate(LAMP, 2, AXE_BLADE).at(0, 0, 4).paired(),
      box(BRASS, 3.4, 34, 3, 1).at(0, 0, 4.4),
    ),
  ),
);

/** A shrine with a screen 60 by 48, centred 108 up and 41 ahead. */
const cabinet = model(
  'cabinet',
  join(
    box(BASALT, 100, 200, 2).at(0, 100, 35),
    box(STONE, 100, 12, 16, 2).at(0, 6, 42),
    box(STONE, 100, 14, 16, 2).at(0, 193, 42),
    join(lathe(CRIMSON, 8, '4,12 6,174'), lathe(SOOT, 8, '6,174 8,179 6,186'))
      .at(43, 0, 43)
      .paired(),
    box(WALNUT, 72, 60, 14, 2).at(0, 40, 42),
    join(
      gear(13, 9).at(-9, 0, 0),
      gear(8, 6).at(10.4, -6, 0.2),
      box(LAMP, 1.6, 46, 1).at(31, 1, 0).paired(),
    ).at(0, 38, 49.4),
    // The desk, with its stick and buttons.
    join(
      box(BRONZE, 74, 7, 24, 1.8),
      lathe(IRON, 5, '4,3 1.2,5.4 1.2,13').at(18, 0, 2),
      ball(CRIMSON, 3.8).at(18, 15, 2),
      repeat(3, (button) => lathe(LAMP, 6, '3,3 2.6,5.4').at(-4 - button * 9, 0, 3 - (button % 2) * 4)),
    )
      .pitch(14)
      .at(0, 72, 48),
    box(DARK_GLASS, 62, 50, 2).at(0, 108, 39.4),
    box(BRONZE, 6, 60, 10, 1.6).at(33, 108, 41).paired(),
    repeat(2, (edge) => box(BRONZE, 68, 6, 10, 1.6).at(0, 81 + edge * 54, 41.2)),
    box(ENAMEL, 74, 17, 14, 2).at(0, 147, 43),
    repeat(7, (bulb) =>
      stud(LAMP, 3.8)
        .roll(45)
        .at(bulb * 9.4 - 28.2, 147, 50),
    ),
    plate(BRASS, 6, HORNS, 1.4).scale(1.2, 1.05, 1).at(0, 156, 44),
    barrel(LAMP, 10, '7,0 5,3').at(0, 173, 42),
  ),
);

const teleporter = model(
  'teleporter',
  join(
    lathe(BASALT, 16, '48,0 45,4'),
    hoop(BRASS, 16, 42, 6).at(0, 4, 0),
    repeat(2, (ring) => hoop(LAMP, 16, 33 - ring * 19, 3).at(0, 4, 0)),
    plate(LAMP, 1, '-3,19 3,19 0,29').pitch(90).around(8).at(0, 4.4, 0),
  ),
  part('halo', [0, 30, 0], join(hoop(LAMP, 16, 40, 2), ball(BRASS, 4, 4).at(0, 1, 40).around(4))),
);

const pedestal = model(
  'pedestal',
  join(
    lathe(STONE, 8, '44,0 44,6 42,7 35,7 35,12 33,13'),
    lathe(OXBLOOD, 8, '17,13 22,40'),
    lathe(BRASS, 8, '22,13 22,16 17,19'),
    lathe(LAPIS, 8, '22,38 28,43 28,47'),
    lathe(BRASS, 8, '29,47 30,50 27,51'),
    stud(IVORY, 2.4).roll(45).at(0, 45, 25.8).around(8),
  ),
);

/** The way out, where a stolen treasure must be brought. */
const exit = model(
  'exit',
  join(
    hoop(BRASS, 16, 46, 5),
    hoop(LAMP, 16, 38, 3),
    plate(LAMP, 1, AXE_BLADE).paired().scale(1.5).pitch(90).at(0, 1, 0),
  ),
);

export default [sconce, brazier, door, cabinet, teleporter, pedestal, exit];
