// One face of a portcullis, 50 ahead of the origin. Its rails and its roundel take its colour.
import { model, part } from '../modelling/glb.ts';
import { roundel } from '../modelling/ornaments.ts';
import { BLUED, ENAMEL, IRON, STEEL } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { box, lathe } from '../modelling/solids.ts';

const bar = join(lathe(BLUED, 4, '3.4,18 3.4,200'), lathe(STEEL, 4, '0,0 5.4,19'));

export default model(
  'gate',
  box(IRON, 5, 200, 12).at(47.5, 100, 43).paired(),
  part(
    'bars',
    [0, 0, 42],
    join(
      repeat(4, (index) => bar.at(index * 24 - 36, 0, 0)),
      repeat(3, (rail) => box(ENAMEL, 92, 6, 7).at(0, [26, 76, 138][rail], 0)),
    ),
  ),
  part('badge', [0, 138, 47], roundel(19), part('sign', [0, 0, 0])),
);
