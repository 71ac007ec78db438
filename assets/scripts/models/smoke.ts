// A smoke pot: a pierced ball of dark clay with a fuse. It is centred on its origin.
import { model } from '../modelling/glb.ts';
import { BRASS, EMBER, IVORY, LINEN, SLATE, SOOT } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { ball, lathe, stud, tube } from '../modelling/solids.ts';

export default model(
  'smoke',
  join(
    lathe(SLATE, 8, '6,-14 13,-8 15,0 12,8 5,12'),
    lathe(IVORY, 8, '14.6,-4 15.4,0 14.2,3.6'),
    stud(SOOT, 2.4).at(0, 0, 14.2).around(8),
    lathe(BRASS, 6, '5,11 6.4,15'),
    tube(LINEN, 3, '0,14,0,1.2 1,19,0 5,22,0'),
    ball(EMBER, 2, 4).at(5, 22, 0),
  ),
);
