// The hound: low and lean, all ribs and ears, with a hinged jaw.
import { model, type Part, part } from '../modelling/glb.ts';
import { BRASS, BRONZE, CRIMSON, IRON, IVORY, LAMP, OLD_BRONZE, STEEL } from '../modelling/paints.ts';
import { join, repeat, type Shape } from '../modelling/shape.ts';
import { ball, barrel, fin, lathe, plate, tube } from '../modelling/solids.ts';
import { lens } from '../modelling/upright.ts';

function teeth(length: number): Shape {
  return repeat(3, (tooth) =>
    lathe(IVORY, 3, `1.4,0 0,${length}`).at(3.8 - tooth * 0.6, 0, 13 + tooth * 4.6),
  ).paired();
}

const head = join(
  barrel(BRONZE, 6, '5,-7 10,0,9 9.4,8,8 5.6,13,4,2 4,26,2.8,2.4').at(0, 3, 0),
  ball(IRON, 2.6).at(0, 2, 26),
  teeth(-4.4).at(0, -1, 0),
  lens(3.4).pitch(-16).at(0, 7.6, 10.6),
  join(plate(BRONZE, 3, '-4,0 4.6,0 4,8 0,19 -4,8', 1.2), plate(CRIMSON, 1, '-2,3 2.4,3 0,14').at(0, 0, 1.4))
    .roll(14)
    .at(6, 8, -1)
    .paired(),
);

const jaw = join(barrel(OLD_BRONZE, 6, '6,0,3 4.6,12,2.4 3.2,23,1.6'), teeth(3.4).at(0, 1, -2));

const chest = join(
  barrel(BRONZE, 8, '11,2,13 14,14,17,2 12,26,14 6,32,7'),
  tube(OLD_BRONZE, 6, '0,2,20,10 0,6,30,7.4 0,7,35,6'),
  join(lathe(CRIMSON, 8, '10,-2 9.6,2.4'), lathe(STEEL, 4, '2.2,0 0,7').pitch(90).at(0, 0, 9).around(8))
    .pitch(72)
    .at(0, 5, 28),
  repeat(3, (spine) => fin(BRASS, 2, '0,0 9,0 -3,10').at(0, 11.4, spine * 8)),
);

const haunches = join(
  barrel(LAMP, 6, '4,-14 7,3'),
  repeat(3, (rib) =>
    barrel(BRONZE, 8, '9,0,10 9.6,3.6,11')
      .scale(1 - rib * 0.12, 1 - rib * 0.14, 1)
      .at(0, rib, -3.4 - rib * 5.4),
  ),
  barrel(BRONZE, 8, '4,-36 10,-29 10,-22 6,-15').at(0, 2, 0),
);

const paw = fin(BRASS, 7, '-3,0 10,0 7,4 -2,5', 1.4);
const shoulder = barrel(BRASS, 6, '2,-5 5,-3 5,3 2,5').yaw(90);
const FORELEG = [
  join(fin(BRONZE, 6.4, '-7,6 3,9 8,0 1,-22 -5,-22', 2.2), shoulder),
  join(ball(IRON, 3.8), lathe(OLD_BRONZE, 5, '3.2,0 2.2,-22'), paw.at(0, -25, 0)),
];
const HIND_LEG = [
  join(fin(BRONZE, 7, '-8,7 6,8 11,-6 7,-16 0,-24 -5,-21 -2,-12 -9,-3', 2.4), shoulder),
  FORELEG[1],
];

function leg(name: string, x: number, z: number, [upper, lower]: Shape[]): Part {
  return part(`thigh${name}`, [x, -3, z], upper, part(`shin${name}`, [0, -22, -2], lower));
}

export default model(
  'hound',
  undefined,
  part(
    'hips',
    [0, 50, -4],
    haunches,
    part(
      'torso',
      [0, 0, 0],
      chest,
      part(
        'head',
        [0, 7, 37],
        head,
        part('eye', [0, 8.4, 14]),
        part('muzzle', [0, -3, 24]),
        part('jaw', [0, -4, 2], jaw),
      ),
      leg('FrontLeft', -13, 20, FORELEG),
      leg('FrontRight', 13, 20, FORELEG),
    ),
    part('tail', [0, 6, -33], tube(BRASS, 4, '0,0,0,3 0,5,-9,2.4 0,14,-12,2 0,21,-8,3.4 0,27,-2,0')),
    leg('Left', -11, -26, HIND_LEG),
    leg('Right', 11, -26, HIND_LEG),
  ),
);
