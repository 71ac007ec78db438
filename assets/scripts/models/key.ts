// A key, whose enamel takes the colour of its lock. It is centred on its origin, about which it turns.
import { model, part } from '../modelling/glb.ts';
import { roundel } from '../modelling/ornaments.ts';
import { BRASS, ENAMEL } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { box, hoop, lathe, plate } from '../modelling/solids.ts';

export default model(
  'key',
  join(
    roundel(11).at(0, 13, 0),
    lathe(BRASS, 6, '0,-22 2,-20 2,-1 3.8,1 2,4'),
    plate(ENAMEL, 3, '1,-19 10,-19 10,-16 6,-16 6,-13.6 10,-13.6 10,-10 1,-10'),
    hoop(BRASS, 6, 2.4, 2).at(0, -5, 0),
    box(BRASS, 4, 4, 4, 1).roll(45).at(0, 25, 0),
  ),
  part('sign', [0, 13, 0]),
);
