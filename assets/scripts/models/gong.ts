// A gong in its frame, low enough to stand under a torch. The disc swings from where it is hooked.
import { model, part } from '../modelling/glb.ts';
import { BRASS, BRONZE, CEDAR, CRIMSON, GOLD, LINEN, SOOT, WALNUT } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { ball, barrel, box, hoop, lathe, stud, tube } from '../modelling/solids.ts';

export default model(
  'gong',
  join(
    join(lathe(CRIMSON, 6, '2.6,6 4,102'), box(SOOT, 9, 7, 22, 1.5).at(0, 3.5, 0))
      .at(41, 0, 0)
      .paired(),
    lathe(SOOT, 6, '4,94 7,98 5,101').at(41, 0, 0).paired(),
    box(CEDAR, 94, 9, 9, 1.4).at(0, 105, 0),
    stud(BRASS, 3).at(41, 105, 4.5).paired(),
    tube(LINEN, 3, '12,103,0,1.1 12,88,0').paired(),
    // Its mallet.
    join(lathe(WALNUT, 4, '1.4,0 1.4,44'), ball(LINEN, 5.5).at(0, 47, 0))
      .roll(8)
      .at(32, 0, 11),
  ),
  part(
    'disc',
    [0, 90, 0],
    join(
      barrel(BRONZE, 14, '33,-3 35,0 32,2'),
      barrel(GOLD, 14, '0,-5 29,-2.5 29,2.5 11,3.6 7,8 0,9.5'),
      hoop(BRONZE, 14, 19, 3.4).pitch(90).at(0, 0, 3),
    ).at(0, -34, 0),
  ),
);
