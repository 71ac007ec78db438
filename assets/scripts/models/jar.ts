// The lid of a great jar, whose body is masonry. Its origin is in the middle of its underside.
import { model } from '../modelling/glb.ts';
import { PINE, WALNUT } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { lathe, tube } from '../modelling/solids.ts';

export default model(
  'lid',
  join(
    lathe(WALNUT, 10, '33,0 38,1'),
    lathe(PINE, 10, '38,1 38,5 14,11'),
    tube(WALNUT, 3, '-10,9,0,2.4 -6,18,0 6,18,0 10,9,0'),
  ),
);
