// The marksman: thin and long in the leg, under a wide hat and a green cloak, with a long sighted rod.
import { gear } from '../modelling/ornaments.ts';
import { BRASS, BRONZE, IRON, IVORY, LAMP, OLD_BRONZE, VERDIGRIS } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { barrel, fin, hoop, lathe, plate } from '../modelling/solids.ts';
import { buildUpright, lens } from '../modelling/upright.ts';

const head = join(
  lathe(IRON, 5, '2.4,-4 2.4,6'),
  lathe(BRONZE, 6, '3,1,3,3 7,9,8 7.4,16,8'),
  barrel(BRASS, 8, '4.4,4 5.6,11').at(0, 10, 0),
  lens(3.6).at(0, 10, 11),
  join(
    lathe(VERDIGRIS, 10, '8,0 25,-1 9,5 0,15'),
    hoop(BRASS, 10, 25, 2.4).at(0, -1.4, 0),
    lathe(BRASS, 10, '9.8,4.6 7.8,7'),
    // The wings of Hermes's hat.
    plate(IVORY, 1.2, '6,6 15,9 21,20 15,17 15,23 10,17 7,13').paired(),
  )
    .pitch(-6)
    .at(0, 17, 0),
);

const cloak = repeat(7, (fold) =>
  plate(
    VERDIGRIS,
    2,
    `-4,0 -7,${-50 + (fold % 2) * 7} 0,${-60 + (fold % 2) * 7} 7,${-50 + (fold % 2) * 7} 4,0`,
  )
    .pitch(9)
    .at(0, 30, -10 - (fold % 2))
    .yaw((fold - 3) * 24),
);

const torso = join(
  lathe(IRON, 5, '3.4,-2 3.4,16'),
  repeat(3, (rib) =>
    lathe(BRONZE, 6, '4.5,0,4 7,3.4,6')
      .scale(1 + rib * 0.16, 1, 1 + rib * 0.1)
      .at(0, 2 + rib * 4.6, 0),
  ),
  lathe(BRONZE, 6, '8,16,7 13,26,9,1 11,31,7'),
  lathe(VERDIGRIS, 8, '19,25,12.4 15,32,9 5,36,5'),
  gear(4.6, 6).at(0, 27, 11.6),
  cloak,
);

const hips = join(
  lathe(OLD_BRONZE, 6, '5,-7,4 9.5,1,7 6,6,5'),
  plate(IVORY, 1.2, '-4,2 -4,-19 0,-24 4,-19 4,2').pitch(-10).at(0, 0, 7),
);

const rod = join(
  fin(OLD_BRONZE, 3.6, '-22,-4 -22,5 16,6 16,2 -8,1', 1),
  barrel(BRASS, 6, '2.8,8 2.6,26 1.5,28 1.3,66 3,72').at(0, 4, 0),
  repeat(3, (coil) => barrel(LAMP, 6, '2.4,0 2.4,2').at(0, 4, 31 + coil * 6)),
  hoop(BRASS, 8, 6, 1.8).pitch(90).at(0, 4, 64),
);

export default buildUpright('marksman', {
  girth: 0.68,
  legLength: 1.1,
  shoulder: [15, 28, 0],
  neck: [0, 35, 1],
  hips,
  torso,
  head,
  eye: [0, 10, 14.5],
  weapon: rod,
  muzzle: [0, 4, 72],
});
