// One face of an arcade cabinet. It spans the cell's width and a doorway's height, 50 ahead of the origin.
import { model } from '../modelling/glb.ts';
import { gear, HORNS } from '../modelling/ornaments.ts';
import {
  BASALT,
  BRASS,
  BRONZE,
  CRIMSON,
  DARK_GLASS,
  ENAMEL,
  IRON,
  LAMP,
  SOOT,
  STONE,
  WALNUT,
} from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { ball, barrel, box, lathe, plate, stud } from '../modelling/solids.ts';

/** A shrine with a screen 60 by 48, centred 108 up and 41 ahead. */
export default model(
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
