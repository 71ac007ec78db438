// Riches that lie on the floor. The view shows more of the parts as their worth rises.
import { model, part } from '../modelling/glb.ts';
import { BRASS, CEDAR, CRIMSON, GOLD, LAMP, LAPIS } from '../modelling/paints.ts';
import { join, repeat, type Shape } from '../modelling/shape.ts';
import { ball, box, lathe, tube } from '../modelling/solids.ts';

const coins = (count: number): Shape => lathe(GOLD, 6, `4.6,0 4.6,${count * 1.6}`);

export default model(
  'loot',
  join(
    lathe(CRIMSON, 7, '7,0 12,6 10,15 4,20 8,26'),
    lathe(BRASS, 6, '5,18.5 5,21.5'),
    lathe(GOLD, 6, '6,25.5 0,29'),
    repeat(4, (stack) =>
      coins([5, 1, 3, 1][stack])
        .at(0, 0, 17 + (stack % 2) * 5)
        .yaw(stack * 38 - 60),
    ),
  ).at(0, 0, 8),
  part(
    'goblet',
    [-23, 0, 2],
    join(
      lathe(GOLD, 8, '9,0 2.2,4 2.2,17 10,25 12,40 9,37'),
      lathe(LAPIS, 8, '11,29 11.8,34'),
      tube(GOLD, 3, '11,37,0,1.4 18,35,0 16,27,0 8,23,0').paired(),
    ),
  ),
  part(
    'heap',
    [22, 0, 0],
    join(
      lathe(GOLD, 7, '19,0 13,8 6,16 0,19'),
      repeat(3, (gem) =>
        ball(gem % 2 ? LAPIS : LAMP, 3.6, 4)
          .at(0, 9 + gem * 3, 12 - gem * 3)
          .yaw(gem * 130),
      ),
    ),
  ),
  part(
    'chest',
    [0, 0, -22],
    join(
      box(CEDAR, 52, 28, 26, 1.5).at(0, 14, 0),
      box(BRASS, 5, 29, 28).at(18, 14, 0).paired(),
      lathe(GOLD, 6, '26,27,12 15,36,7 0,41,0'),
    ),
  ),
);
