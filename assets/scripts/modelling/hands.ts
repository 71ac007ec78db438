// The hunter's hands, closed on a grip, with their forearms.
import { BRASS, LAPIS, LEATHER, SKIN } from './paints.ts';
import { join, repeat, type Shape } from './shape.ts';
import { barrel, tube } from './solids.ts';

/** From the wrist back along -z. */
export const BRACER = join(
  barrel(LEATHER, 8, '2.9,-2.6,3.2 4.3,-16,4.6'),
  barrel(BRASS, 8, '3,-2,3.3 3.4,-2.6,3.7 3.3,-3.6,3.6'),
  barrel(LAPIS, 8, '3.3,-4.6,3.6 3.5,-6.4,3.8'),
  barrel(BRASS, 8, '3.6,-7.4,3.9 4,-8.2,4.3 3.8,-9,4.1'),
);

/** Long enough to leave the screen. */
const FOREARM = join(barrel(SKIN, 8, '2.3,1,2.7 2.4,-4,2.7 3.9,-20,4.2 4.6,-44 5.4,-80'), BRACER);

/** A right hand around an upright grip at the origin, its forearm trailing behind. */
export const RIGHT_HAND = join(
  tube(SKIN, 6, '2.4,0,-6,2 2.8,0,-2.6,2.3 3.2,0,1.6,2')
    .scale(1, 1.9, 1)
    .warp(([x, y, z]) => [x * 0.8 + 0.6, y, z]),
  repeat(4, (finger) =>
    tube(SKIN, 5, '3.2,0,0.6,1.2 2.4,0,3.2,1.1 -1,0,3.6,1 -2.8,0,1.2,0.8').at(0, 2.9 - finger * 1.95, 0),
  ),
  tube(SKIN, 6, '1.6,1.4,-5,1.9 -1.4,3,-3,1.5 -2.8,3.4,-0.4,1.2 -2.8,3.2,2,0.8'),
  FOREARM.pitch(-22).yaw(-14).at(2.4, -0.6, -5),
);

/** A left hand that cups, from below, something of this radius that points ahead. */
export function leftHand(radius: number): Shape {
  const side = radius + 0.9;
  return join(
    barrel(SKIN, 6, '2.2,-5,1.8 3.6,-1,2 3.4,3.6,1.5')
      .roll(14)
      .at(-0.8, -side - 0.6, 0),
    repeat(4, (finger) =>
      tube(
        SKIN,
        5,
        `1,${-side - 0.6},0,1.2 ${side * 0.9},${-side * 0.7},0.4,1.1 ${side},1,0.8,1 ${side * 0.6},${side * 0.8},1,0.7`,
      ).at(0, 0, finger * 2 - 2.6),
    ),
    tube(
      SKIN,
      6,
      `-2,${-side},-3.6,2 ${-side},${-side * 0.5},-1.6,1.6 ${-side - 0.2},0.2,-0.2,1.35 ${-side * 0.8},1.8,1.4,1.2 ${-side * 0.6},2.3,2.4,0.7`,
    ),
    FOREARM.pitch(-30)
      .yaw(30)
      .at(-1.4, -side - 1, -4),
  );
}
