// A jar of balm. It is centred on its origin, about which it turns.
import { model } from '../modelling/glb.ts';
import { BALM, BRASS, IVORY, VERDIGRIS } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { ball, lathe, plate, tube } from '../modelling/solids.ts';

const cross = plate(BALM, 2, '-2,2 -2,6 2,6 2,2 6,2 6,-2 2,-2 2,-6 -2,-6 -2,-2 -6,-2 -6,2');

export default model(
  'medkit',
  join(
    lathe(IVORY, 8, '4,-17 10,-9 13,0 11.6,7 5,12 4.4,17'),
    lathe(VERDIGRIS, 8, '7,-20 4.2,-17 8.2,-11.8'),
    lathe(VERDIGRIS, 8, '11.9,6.8 8.2,10'),
    lathe(BRASS, 8, '4.4,16 7,19 4,19.4'),
    ball(BALM, 3.6).at(0, 20, 0),
    tube(BRASS, 4, '4,16,0,1.4 11,17,0 14,12,0 11,6,0').paired(),
    cross.at(0, -1, 11.8).around(4),
  ),
);
