// A quiver of bolts, and one on its own. Both are centred on the origin, with their points down.
import { model, part } from '../modelling/glb.ts';
import { BRASS, CEDAR, LAMP, PINE, STEEL } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { lathe, plate } from '../modelling/solids.ts';

const shaft = join(lathe(PINE, 3, '1.3,-16 1.3,22'), plate(LAMP, 0.8, '0,9 4,14 4,23 0,20 -4,23 -4,14'));

export default model(
  'bolts',
  undefined,
  part(
    'quiver',
    [0, 0, 0],
    join(
      lathe(CEDAR, 6, '4,-24 6,-21 7.4,4'),
      lathe(BRASS, 6, '7.6,2 8.4,6'),
      shaft.roll(9).at(2, 4, 0).around(3),
    ),
  ),
  part('bolt', [0, 0, 0], join(shaft, lathe(STEEL, 3, '0,-25 2.8,-15'))),
);
