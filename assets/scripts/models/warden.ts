// The warden: a bull-headed giant behind a figure-of-eight shield, with a fire-pot for a right arm.
import { gear } from '../modelling/ornaments.ts';
import { BRASS, BRONZE, IRON, IVORY, LAMP, LAPIS, OLD_BRONZE, SOOT } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { barrel, hoop, lathe, plate, stud, tube } from '../modelling/solids.ts';
import { buildUpright, lens, skirt } from '../modelling/upright.ts';

const head = join(
  lathe(BRONZE, 8, '9,-2 12,8 11.5,17 6,22'),
  barrel(OLD_BRONZE, 6, '8,4,7 7,17,5 5,19,3.4').pitch(14).at(0, 6, 0),
  hoop(BRASS, 6, 3.6, 1.8).pitch(84).at(0, -3, 18),
  stud(SOOT, 2).at(3, 2.4, 18.6).paired(),
  lens(3.8).at(0, 14, 11.4),
  plate(BRASS, 4, '0,18 11,21 12,24 0,21.6', 1).yaw(20).at(0, -1, 12).paired(),
  tube(IVORY, 6, '9,16,0,4.6 20,17,1,4.2 28,23,4,3.2 29,32,7,2 25,41,10,0').paired(),
);

const torso = join(
  lathe(OLD_BRONZE, 8, '14,-1,11 18,12,14'),
  lathe(BRONZE, 8, '17,11,14 25,26,17 24,37,15,-1 11,44,9,-1'),
  lathe(LAPIS, 10, '18,37,15.4 12,44.6,10'),
  join(
    lathe(BRONZE, 8, '14,-4 13,4 6,10'),
    hoop(BRASS, 8, 14, 3.4).at(0, -4.5, 0),
    lathe(IVORY, 5, '3.4,9 0,19'),
  )
    .roll(36)
    .at(28, 35, 0)
    .paired(),
  gear(9, 8).at(0, 25, 17),

  // Its back is bare works, which tells where to strike.
  gear(12, 8).at(0, 24, -17),
  barrel(LAMP, 8, '3.6,-20 5,-16').at(0, 24, 0),
  lathe(IRON, 6, '3,20 3,48 4.6,53').at(14, 0, -15).paired(),
);

const hips = join(
  lathe(IRON, 8, '14,-8,11 16,4,13'),
  lathe(BRASS, 8, '18.4,1,15.4 17,7,14'),
  skirt(8, 17, (strap) => plate(strap % 2 ? BRONZE : LAPIS, 2, '-6,0 -7,-17 7,-17 6,0')),
);

const lobe = join(
  barrel(BRASS, 12, '24,0 25,2.4 22,4'),
  barrel(LAPIS, 12, '22,3 16,7.4'),
  barrel(IVORY, 12, '16,7.4 13,8.6'),
  barrel(BRONZE, 12, '13,8.6 0,11.6'),
  stud(BRASS, 2).at(0, 19, 5.2).pitch(-90).around(6).pitch(90),
);

const shield = join(
  lobe.scale(0.92).at(0, 17, 0.4),
  lobe.scale(1.04).at(0, -24, 0),
  lathe(BRASS, 4, '0,-42,0,8 4,-24,5,11 6,-3,8,8 4,17,5,10 0,34,0,8'),
).at(15, 0, 0);

const firePot = join(
  barrel(BRONZE, 8, '7,-12 10,-4 10,6 6.5,16'),
  barrel(LAMP, 8, '10.3,-0.6 10.3,1.6'),
  barrel(BRASS, 8, '6.5,16 9,25 6.5,25'),
  lens(4).at(0, 0, 25),
);

export default buildUpright('warden', {
  girth: 1.5,
  legLength: 0.98,
  shoulder: [29, 31, 0],
  neck: [0, 43, 6],
  hips,
  torso,
  head,
  eye: [0, 14, 15],
  weapon: firePot,
  muzzle: [0, 0, 29],
  shield,
});
