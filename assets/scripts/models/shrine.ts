// A small altar with the horns of consecration, and between them a lamp. `wick` is the foot of its flame.
import { model, part } from '../modelling/glb.ts';
import { AXE_BLADE, HORNS } from '../modelling/ornaments.ts';
import { BRASS, GOLD, IVORY, LAMP, LAPIS, STONE } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { barrel, box, lathe, plate } from '../modelling/solids.ts';

export default model(
  'shrine',
  join(
    box(STONE, 62, 8, 30, 1.5).at(0, 4, 0),
    join(lathe(LAPIS, 6, '3.6,8 5.6,42'), lathe(IVORY, 6, '5.6,42 8,46'))
      .at(19, 0, 3)
      .paired(),
    box(STONE, 34, 38, 10).at(0, 27, 0),
    join(plate(LAMP, 12, AXE_BLADE).paired().scale(0.75, 0.75, 1), box(BRASS, 2.4, 28, 13).at(0, -4, 0)).at(
      0,
      31,
      0,
    ),
    box(IVORY, 60, 11, 26, 1.5).at(0, 51, 0),
    repeat(5, (disc) => barrel(LAPIS, 6, '3.6,-13.6 3.6,13.6').at(disc * 11 - 22, 51, 0)),
    plate(GOLD, 8, HORNS, 2).scale(1.55, 1.7, 1).at(0, 56, 0),
    lathe(BRASS, 8, '3,66 10,74 8,74'),
  ),
  part('wick', [0, 73, 0]),
);
