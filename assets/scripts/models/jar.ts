// The handles and the lid of a great jar, whose body is masonry. The view puts the lid on its rim.
import { model, part } from '../modelling/glb.ts';
import { CLAY, PINE, WALNUT } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { lathe, tube } from '../modelling/solids.ts';

export default model(
  'jar',
  tube(CLAY, 4, '0,149,28,4.4 0,153,44 0,141,53 0,119,48').around(4),
  part(
    'lid',
    [0, 0, 0],
    join(
      lathe(WALNUT, 10, '31,0 36,1'),
      lathe(PINE, 10, '36,1 36,5 14,11'),
      tube(WALNUT, 3, '-10,9,0,2.4 -6,18,0 6,18,0 10,9,0'),
    ),
  ),
);
