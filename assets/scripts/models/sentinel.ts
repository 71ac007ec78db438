// The sentinel: a hoplite with a red crest, a round shield and a spear that spits fire.
import { gear } from '../modelling/ornaments.ts';
import {
  BRASS,
  BRONZE,
  CRIMSON,
  IRON,
  IVORY,
  LAMP,
  OLD_BRONZE,
  OXBLOOD,
  SOOT,
  STEEL,
} from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { barrel, fin, hoop, lathe, plate } from '../modelling/solids.ts';
import { buildUpright, lens, skirt } from '../modelling/upright.ts';

/** Horsehair in tufts, fanned from brow to nape. */
const crest = repeat(8, (tuft) =>
  lathe(tuft % 2 ? OXBLOOD : CRIMSON, 4, '2.4,13,4 9,25,7 5,28,6.5').pitch(42 - tuft * 21),
);

const head = join(
  lathe(IRON, 5, '4,-4 4,5'),
  lathe(BRONZE, 8, '10.5,2,10,-2 9.3,7,10 10,14,11 8,20,9 3,23,4'),
  lathe(SOOT, 8, '9.2,8,9.5,1.4 9.4,14,10,1.7'),
  lathe(BRASS, 8, '10.6,14.5,12,0.7 10,17,11,0.4'),
  plate(BRONZE, 2.4, '1.6,-3 9,3 10,10 4,8 1.6,6', 0.8).yaw(30).at(0, 0, 13).paired(),
  lens(3.3).at(0, 11.2, 11),
  crest.at(0, 11, 0),
);

const torso = join(
  lathe(IRON, 6, '6,-2 6,12'),
  lathe(OLD_BRONZE, 8, '9,3,7 10.5,8,8 8,8,6 11,9,8.4 12.5,14,9'),
  lathe(BRONZE, 8, '12,14,9 17.5,26,12,1 17,33,10 7,38,6'),
  plate(BRONZE, 6, '0.6,21 10,19 15,25 14,32 0.6,32', 2.6).yaw(14).at(0, 0, 12).paired(),
  lathe(BRASS, 6, '10,-3 9,3 4,7').roll(32).at(20, 33, 0).paired(),
  gear(9, 7).at(0, 25, -12),
);

const hips = join(
  lathe(OLD_BRONZE, 8, '9,-7,7 11,3,9'),
  lathe(BRASS, 8, '12.6,1,10.6 11,6,9'),
  skirt(9, 11.5, (strap) => plate(strap % 3 ? CRIMSON : BRASS, 1.4, '-3.6,0 -4.4,-15 0,-19 4.4,-15 3.6,0')),
);

const shield = join(
  barrel(BRONZE, 14, '20,-0.6 23,1.4 21,3'),
  barrel(CRIMSON, 14, '19.8,2.4 19,3.6'),
  plate(IVORY, 0.6, '-2.6,6 2.6,6 0,18').pitch(-90).around(8).pitch(90).at(0, 0, 3.8),
  barrel(BRASS, 8, '7.5,3.6 6,6.4 0,9'),
);

const spear = join(
  barrel(IRON, 5, '0,-42 2.2,-34 1.4,-33 1.4,42'),
  barrel(BRASS, 6, '1.6,34 3.4,41 1.6,42'),
  barrel(LAMP, 6, '2.4,42 2.4,45'),
  hoop(BRASS, 6, 2.4, 2).pitch(90).at(0, 0, 45),
  fin(STEEL, 2.4, '45,0 52,4.6 70,0 52,-4.6', 1.2),
);

export default buildUpright('sentinel', {
  girth: 1,
  legLength: 0.94,
  shoulder: [21, 31, 0],
  neck: [0, 38, 1],
  hips,
  torso,
  head,
  eye: [0, 11.2, 14],
  weapon: spear,
  muzzle: [0, 0, 64],
  shield,
});
