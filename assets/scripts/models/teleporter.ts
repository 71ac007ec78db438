// A teleporter's pad, and the halo that floats over it.
import { model, part } from '../modelling/glb.ts';
import { BASALT, BRASS, LAMP } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { ball, hoop, lathe, plate } from '../modelling/solids.ts';

export default model(
  'teleporter',
  join(
    lathe(BASALT, 16, '48,0 45,4'),
    hoop(BRASS, 16, 42, 6).at(0, 4, 0),
    repeat(2, (ring) => hoop(LAMP, 16, 33 - ring * 19, 3).at(0, 4, 0)),
    plate(LAMP, 1, '-3,19 3,19 0,29').pitch(90).around(8).at(0, 4.4, 0),
  ),
  part('halo', [0, 30, 0], join(hoop(LAMP, 16, 40, 2), ball(BRASS, 4, 4).at(0, 1, 40).around(4))),
);
