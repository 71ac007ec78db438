// A lever on a slim post, which bears its sign. The handle is modelled upright.
import { model, part } from '../modelling/glb.ts';
import { gear, roundel } from '../modelling/ornaments.ts';
import { BRASS, ENAMEL, STEEL, STONE, WALNUT } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { ball, box, lathe } from '../modelling/solids.ts';

export default model(
  'lever',
  join(
    box(STONE, 30, 12, 20, 2).at(0, 6, 0),
    box(WALNUT, 11, 70, 9, 1).at(0, 47, 0),
    roundel(15).at(0, 94, 0),
  ),
  part(
    'handle',
    [0, 54, 8],
    join(
      gear(15, 8),
      join(
        lathe(STEEL, 4, '2.8,-8 2.2,34'),
        lathe(BRASS, 6, '3.6,32 3.6,35'),
        lathe(ENAMEL, 6, '3.2,35 3.8,46'),
        ball(ENAMEL, 6).at(0, 50, 0),
      ).at(0, 0, 4),
    ),
  ),
  part('sign', [0, 94, 0]),
);
