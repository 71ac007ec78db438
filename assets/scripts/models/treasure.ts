// A bull's head in gold, with the sun between its horns. It is centred on its origin, about which it turns.
import { model } from '../modelling/glb.ts';
import { CRIMSON, EMBER, GOLD, IVORY, LAPIS, SOOT } from '../modelling/paints.ts';
import { join, type Shape } from '../modelling/shape.ts';
import { ball, barrel, lathe, plate, stud, tube } from '../modelling/solids.ts';

function rays(count: number, outline: string): Shape {
  return plate(GOLD, 1.4, outline).pitch(90).around(count).pitch(-90);
}

export default model(
  'treasure',
  join(
    lathe(GOLD, 8, '14,-25,13,-4 11,-19,11,-4 11,-4,11,-3 8,4,8,-2'),
    lathe(LAPIS, 8, '13.4,-22.4,12.8,-4 11.8,-18,11.8,-4'),
    stud(CRIMSON, 2.2).at(0, -20, 11.8).around(8).at(0, 0, -4),
    join(
      barrel(GOLD, 8, '6,-9 12.6,-3,11 12,5,10.6 7.6,15,7 7,20,6.4'),
      barrel(IVORY, 8, '7.2,19,6.6 8.2,22,7 7.4,26,6 4,27.4,3.4'),
      ball(SOOT, 1.8).at(3.6, 2, 26).paired(),
      join(ball(SOOT, 3), ball(EMBER, 1.9).at(1, 0.6, 1.2))
        .at(8.2, 4.4, 8)
        .paired(),
      rays(8, '-1.2,1 1.2,1 1.6,3.4 0,5 -1.6,3.4').pitch(-78).at(0, 10.6, 3),
      ball(LAPIS, 2).at(0, 11.4, 3),
    )
      .pitch(38)
      .at(0, 2, 1),
    plate(GOLD, 3, '9,2 15,5 23,2 16,-2', 1.2).at(0, 1, -1).paired(),
    tube(GOLD, 6, '7,8,-1,3.8 16,11,0,3.4 23,19,2,2.8 23,29,3,2 18,38,2,1.2 19,45,0,0').paired(),
    join(
      barrel(EMBER, 12, '0,-2.6 7.6,-1 7.6,1 0,2.6'),
      barrel(GOLD, 12, '9,-0.9 9,0.9'),
      rays(12, '-2,8 2,8 0,15'),
    ).at(0, 26, 0),
  ),
);
