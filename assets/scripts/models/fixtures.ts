// What every maze has: the holders of its torches, and the treasure's pedestal.
import { model, part } from '../modelling/glb.ts';
import { BRASS, BRONZE, IRON, IVORY, LAMP, LAPIS, OLD_BRONZE, OXBLOOD, STONE } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { ball, lathe, plate, stud, tube } from '../modelling/solids.ts';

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

export default [sconce, brazier, pedestal];
