// A small altar with the horns of consecration, and between them a lamp. `wick` is the foot of its flame.
import { model, part } from '../modelling/glb.ts';
import { HORNS } from '../modelling/ornaments.ts';
import { BRASS, IVORY, LAMP, LAPIS } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { box, lathe, plate, stud } from '../modelling/solids.ts';

export default model(
  'shrine',
  join(
    lathe(IVORY, 4, '30,0,19 30,6,19 15,22,10 12,30,8 15,38,10 28,52,18'),
    box(LAPIS, 50, 8, 30, 1.4).at(0, 56, 0),
    lathe(LAMP, 4, '14,27,10 14,33,10'),
    join(stud(LAMP, 2.8), stud(LAMP, 2.8).at(15, 0, 0).paired())
      .at(0, 56, 15)
      .around(2),
    plate(IVORY, 10, HORNS, 2).scale(1.35, 1.5, 1).at(0, 60, 0),
    lathe(BRASS, 8, '3,69 9,76 7,76'),
  ),
  part('wick', [0, 75, 0]),
);
