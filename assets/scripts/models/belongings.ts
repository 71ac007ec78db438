// What guardians have about them. Each has its origin where it is fixed, hung or held.
import { model } from '../modelling/glb.ts';
import { BRASS, CRIMSON, EMBER, GOLD, IRON, LAMP, LEATHER, OXBLOOD } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { barrel, hoop, lathe, tube } from '../modelling/solids.ts';

/** A nail with a ring to pull it by, sticking out backward. */
const pin = model(
  'pin',
  join(barrel(BRASS, 5, '2.6,-5 1.3,-4 1.3,4 0,7'), hoop(LAMP, 7, 3.6, 1.8).roll(90).at(0, 0, -8.4)),
);

const purse = model(
  'purse',
  join(
    lathe(LEATHER, 7, '0,-18 7,-17 9,-11 3,-3 5.6,1'),
    hoop(CRIMSON, 6, 3.4, 1.8).at(0, -3.6, 0),
    lathe(GOLD, 6, '5,0.6 3,2.6 0,3.2'),
  ),
);

const lantern = model(
  'lantern',
  join(
    lathe(BRASS, 6, '7,-11 2,-6 0.8,0'),
    lathe(LAMP, 6, '4,-22 5.4,-16 4.4,-11'),
    tube(IRON, 3, '5,-23,0,0.7 6.6,-16,0 5.4,-11,0').around(4),
    lathe(BRASS, 6, '3,-25 6.4,-22'),
  ),
);

const firePot = model(
  'firePot',
  join(lathe(OXBLOOD, 7, '3,-8 8.4,-2 7,4 3.6,6 5,8'), lathe(EMBER, 6, '4,8 0,11')),
);

export default [pin, purse, lantern, firePot];
