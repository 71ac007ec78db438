// What the hunter picks up. Each is centred on its origin, about which it turns.
import { model, type Part } from './glb.ts';
import { BALM, BRASS, CRIMSON, EMBER, ENAMEL, GOLD, IVORY, LAMP, LAPIS, SOOT, VERDIGRIS } from './paints.ts';
import { join, type Shape } from './shape.ts';
import { ball, barrel, box, hoop, lathe, plate, stud, tube } from './solids.ts';

/** One blade of the double axe, the sign of the palace. */
export const AXE_BLADE = '1,3 8,5 14,11 17,4 17,-4 14,-11 8,-5 1,-3';

function rays(count: number, outline: string): Shape {
  return plate(GOLD, 1.4, outline).pitch(90).around(count).pitch(-90);
}

/** A bull's head in gold, with the sun between its horns. */
const treasure = model(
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

const relic = model(
  'secret',
  join(
    plate(GOLD, 2.4, AXE_BLADE, 1.1).at(0, 8, 0).paired(),
    lathe(LAPIS, 6, '1.4,-19 1.4,17'),
    lathe(GOLD, 6, '0,-23 2.6,-20 1,-18'),
    ball(LAMP, 3).at(0, 8, 0),
    lathe(GOLD, 6, '1,15 2.4,18 0,23'),
  ),
);

const cross = plate(BALM, 2, '-2,2 -2,6 2,6 2,2 6,2 6,-2 2,-2 2,-6 -2,-6 -2,-2 -6,-2 -6,2');

/** A jar of balm. */
const medkit = model(
  'medkit',
  join(
    lathe(IVORY, 8, '4,-17 10,-9 13,0 11.6,7 5,12 4.4,17'),
    lathe(VERDIGRIS, 8, '7,-20 4.2,-17 8.2,-11.8'),
    lathe(VERDIGRIS, 8, '11.9,6.8 8.2,10'),
    lathe(BRASS, 8, '4.4,16 7,19 4,19.4'),
    ball(BALM, 3.6).at(0, 20, 0),
    tube(BRASS, 4, '4,16,0,1.4 11,17,0 14,12,0 11,6,0').paired(),
    cross.at(0, -1, 11.8).around(4),
  ),
);

const key = model(
  'key',
  join(
    lathe(ENAMEL, 8, '5,0 7.6,-2.2 10,0 7.6,2.2 5,0').pitch(90).at(0, 12, 0),
    ball(LAMP, 3.6).at(0, 12, 0),
    lathe(BRASS, 6, '0,-22 2,-20 2,-1 3.8,1 2,4'),
    plate(ENAMEL, 3, '1,-19 10,-19 10,-16 6,-16 6,-13.6 10,-13.6 10,-10 1,-10'),
    hoop(BRASS, 6, 2.4, 2).at(0, -5, 0),
    box(BRASS, 4, 4, 4, 1).roll(45).at(0, 22, 0),
  ),
);

export const PRIZES: readonly Part[] = [treasure, relic, medkit, key];
