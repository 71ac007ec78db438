// The hunter, as others see him: a Minoan thief with long black locks, a narrow belted waist, a kilt and boots.
import { model, type Part, part } from '../modelling/glb.ts';
import { BRACER } from '../modelling/hands.ts';
import {
  BRASS,
  CEDAR,
  CRIMSON,
  GOLD,
  IVORY,
  LAPIS,
  LEATHER,
  LINEN,
  SKIN,
  SOOT,
} from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { ball, barrel, box, fin, lathe, plate, tube } from '../modelling/solids.ts';

const head = join(
  lathe(SKIN, 6, '2.9,-3 2.6,4'),
  lathe(SKIN, 8, '2,1.6,2,3.4 4.8,4.6,5.4,1.4 5.9,9,6.6,0.6 5.6,13,6.4'),
  fin(SKIN, 1.8, '6,6 8.6,6.4 6.4,10.6'),
  plate(IVORY, 0.6, '1,9.2 2.6,8.4 4.4,9.4 2.6,10.2').yaw(18).at(0, 0, 7.1).paired(),
  plate(SOOT, 0.6, '1.9,8.6 3.2,8.6 3.2,10 1.9,10').yaw(18).at(0, 0, 7.4).paired(),
  lathe(SOOT, 8, '4.6,3,3,-4 6.5,8,5,-2.6 6.6,12,7.2,-0.4 5.6,15.6,6.4,-0.4 2.4,17.6,3'),
  lathe(LAPIS, 8, '6.9,11.4,7.6,-0.2 6.7,13.2,7.4,-0.2'),
  tube(SOOT, 4, '5.8,10,1.6,1 6.4,4,1.4,1.1 5.6,-1,3,0.9 6.4,-5,4.6,0.3').paired(),
  tube(SOOT, 4, '0,16,4,1.2 0,19,5.4,1 0,18.6,8,0.8 0,16.6,7.6,0.3'),
);

/** They hang from the back of the head, and stream out at a run. */
const locks = join(
  tube(SOOT, 5, '0,0,0,2.4 0,-8,-2,2.2 0,-15,-2,1.8 0,-23,-3.6,0.3'),
  tube(SOOT, 4, '3,0,0.6,1.9 4.2,-7,-1.6,1.7 3.6,-13,-1.6,1.4 5,-19,-3,0.3').paired(),
);

const torso = join(
  lathe(SKIN, 8, '6,-1,4.8 6.4,6,5 10.4,18,6.6,0.6 12.6,26,6,0.2 9,30,4.6 3,32,3'),
  lathe(BRASS, 8, '6.6,28.4,5.8,0.8 4.4,31.6,4.2,0.2'),
  // A baldric, and the quiver that hangs from it.
  lathe(LEATHER, 8, '14.4,-1.3,7.3 14.4,1.3,7.3').roll(-52).at(1, 19, 0.4),
  join(lathe(CEDAR, 6, '2,-10 2.8,9'), lathe(LINEN, 5, '1.4,9 2.6,14'))
    .roll(30)
    .at(5, 17, -8),
);

const hips = join(
  lathe(LINEN, 8, '11.6,-13,9 10,-3,7.6 6.6,4,5.2'),
  lathe(LAPIS, 8, '12.2,-15,9.6 11.8,-12,9.2'),
  lathe(BRASS, 8, '7.8,2.6,6.4 6.8,4.4,5.4 7.6,6.4,6.2'),
  plate(CRIMSON, 1.2, '-3,0 -5,-15 0,-23 5,-15 3,0').pitch(-14).at(0, 3, 6),
  ball(LEATHER, 3.2).at(-10.5, -3, 2),
);

const thigh = join(lathe(SKIN, 6, '4.6,0 5.2,-9 3.3,-27'), ball(SKIN, 3.3).at(0, -27.5, 0.3));
const shin = join(
  lathe(SKIN, 6, '3.1,0 3.9,-8,4.2,-0.7 3.2,-15'),
  lathe(LEATHER, 6, '3.7,-13,4,-0.4 2.5,-25 2.8,-29'),
  lathe(LINEN, 6, '4.1,-12,4.4,-0.4 3.8,-15,4.1,-0.4'),
  fin(LEATHER, 5.6, '-3.6,-32 10,-32 11,-29.4 3,-26.6 -3,-26.6', 1),
);
const arm = join(ball(SKIN, 4), lathe(SKIN, 6, '3.6,0 3.6,-8 2.6,-17'), lathe(BRASS, 6, '4,-6 3.9,-8'));
const forearm = join(
  ball(SKIN, 2.7),
  barrel(SKIN, 6, '2.7,0 1.9,16'),
  BRACER.scale(0.75).at(0, 0, 16),
  box(SKIN, 3.8, 5.4, 5.6, 1).at(0, 0, 18),
);

const crossbow = join(
  box(CEDAR, 2.4, 3, 30, 0.6).at(0, 3, 8),
  tube(BRASS, 4, '0,3.6,21,1.3 7,3.6,19.6,1.1 13,3.6,15,0.5').paired(),
  tube(LINEN, 3, '0,4.4,7,0.3 13,3.6,15').paired(),
);

/** The treasure, slung on his back in a sack that cannot quite hide it. */
const prize = join(
  lathe(LINEN, 7, '3,-13 9,-9,7 9.6,-1,7.4 5,6,4 6.4,8,5'),
  tube(GOLD, 5, '1,5,0,2.4 7,11,0,1.9 8,18,0,0.3').paired(),
);

const legOn = (side: string, sign: number): Part =>
  part(`thigh${side}`, [sign * 5.2, 0, 0], thigh, part(`shin${side}`, [0, -28, 0], shin));
const armOn = (side: string, sign: number, ...held: Part[]): Part =>
  part(`arm${side}`, [sign * 13.4, 26, 0], arm, part(`forearm${side}`, [0, -17, 0], forearm, ...held));

export default model(
  'hunter',
  undefined,
  part(
    'hips',
    [0, 60, 0],
    hips,
    part(
      'torso',
      [0, 5, 0],
      torso,
      part('head', [0, 31, 0.5], head, part('locks', [0, 8, -5.6], locks)),
      part('prize', [-2, 16, -13], prize),
      armOn('Right', 1, part('weapon', [0, 0, 18], crossbow)),
      armOn('Left', -1),
    ),
    legOn('Left', -1),
    legOn('Right', 1),
  ),
);
