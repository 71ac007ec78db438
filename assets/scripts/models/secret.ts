// A relic: the double axe. It is centred on its origin, about which it turns.
import { model } from '../modelling/glb.ts';
import { AXE_BLADE } from '../modelling/ornaments.ts';
import { GOLD, LAMP, LAPIS } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { ball, lathe, plate } from '../modelling/solids.ts';

export default model(
  'secret',
  join(
    plate(GOLD, 2.4, AXE_BLADE, 1.1).at(0, 8, 0).paired(),
    lathe(LAPIS, 6, '1.4,-19 1.4,17'),
    lathe(GOLD, 6, '0,-23 2.6,-20 1,-18'),
    ball(LAMP, 3).at(0, 8, 0),
    lathe(GOLD, 6, '1,15 2.4,18 0,23'),
  ),
);
