// The hunter's three weapons and the free hand. Each weapon has its origin on the line of fire,
// above the grip; on the floor it is drawn without the parts named as hands.
import { model, part } from '../modelling/glb.ts';
import { leftHand, RIGHT_HAND } from '../modelling/hands.ts';
import { gear } from '../modelling/ornaments.ts';
import {
  BRASS,
  BRONZE,
  CEDAR,
  CRIMSON,
  EMBER,
  IVORY,
  LAMP,
  LAPIS,
  LEATHER,
  LINEN,
  OLD_BRONZE,
  SOOT,
  STEEL,
  STONE,
  VERDIGRIS,
  WALNUT,
} from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { ball, barrel, box, fin, hoop, plate, stud, tube } from '../modelling/solids.ts';

const GRIP = fin(LEATHER, 3.6, '-2,-2 3,-2 1.6,-13 -3.4,-13', 1);
const rightHand = part('rightHand', [0, -8, 0], RIGHT_HAND);

const crossbow = model(
  'crossbow',
  join(
    GRIP,
    fin(CEDAR, 4.6, '-16,-9 -17,-3 -6,-1.6 -2,0 38,0 40,-2 37,-4.4 8,-5 -5,-5', 0.9),
    box(BRASS, 0.8, 0.6, 30).at(1.2, 0.1, 23).paired(),
    // The lock.
    fin(BRONZE, 0.8, '-5,-4.6 -4,-1.6 0,-0.4 9,-0.6 11,-2.4 9,-4.6', 0.3).at(2.4, 0, 0).paired(),
    fin(LAPIS, 2, '-12,-2.8 -12,-2 -6,-1.2 -2,0.4 3,0.4 3,-1', 0.3),

    gear(1.8, 7).yaw(90).scale(0.6, 1, 1).at(1.4, 0.5, 7).paired(),
    gear(2.4, 6).yaw(90).scale(0.5, 1, 1).at(-3, -2.2, 2.4),
    stud(IVORY, 0.7).yaw(-90).at(-2.8, -2.6, 7.4),
    repeat(2, (band) => box(LAPIS, 5, 4.6, 1.6, 0.4).at(0, -2.5, 13 + band * 14)),
    stud(BRASS, 0.8).yaw(90).at(2.3, -2.2, 20).paired(),
    box(BRONZE, 7, 5.4, 5, 1.2).at(0, -1.8, 37),
  ),
  part(
    'bow',
    [0, 0, 37],
    join(
      tube(BRONZE, 6, '2,-1,0,1.9 9,-0.6,-1,1.7 15,0,-4,1.3'),
      tube(IVORY, 6, '15,0,-4,1.5 20,0.8,-8,1.1 23,1.4,-8.6,0.8 25.6,2.4,-5.6,0'),
      tube(CRIMSON, 6, '13.6,-0.1,-3.3,1.75 15.6,0.1,-4.4,1.75'),
      tube(BRASS, 6, '6,-0.8,-0.5,2.1 7.4,-0.7,-0.7,2.1'),
    )
      .scale(0.76, 1, 1)
      .paired(),
    part('string', [0, 0.9, -8.6], tube(LINEN, 4, '16,0,0,0.28 0,0,-20').paired()),
  ),
  part(
    'bolt',
    [0, 1, 9],
    join(
      barrel(IVORY, 5, '0.5,0 0.5,32'),
      barrel(STEEL, 4, '0.6,31 1.7,33 0,40'),
      fin(CRIMSON, 0.2, '0,0 0.4,1.9 4,1.6 7,0').roll(50).paired(),
    ),
  ),
  rightHand,
  part('leftHand', [0, -3, 21], leftHand(2.4)),
  part('muzzle', [0, 1, 44]),
);

const scattergun = model(
  'scattergun',
  join(
    GRIP,
    fin(WALNUT, 5.4, '-18,-11 -19,-3 -6,-1 4,-1 4,-6 -5,-6', 1.2),
    barrel(OLD_BRONZE, 8, '2.6,-5 3.4,-3 3.6,1 5,5').at(0, -1.4, 0),
    barrel(VERDIGRIS, 8, '3.7,-2 3.9,0.4').at(0, -1.4, 0),
    barrel(BRASS, 8, '3,-4.6 4,-3.4 3.5,-2').at(0, -1.4, 0),

    barrel(OLD_BRONZE, 8, '5.6,14,4.6 5.6,16,4.6 4.6,18,3.4').at(0, -0.6, 0),
    // Two barrels, belled like trumpets.
    join(
      barrel(BRONZE, 8, '2.5,16 2.2,35 2.6,39 4.2,43 3.2,43'),
      barrel(SOOT, 8, '3.2,42 3.2,43.1'),
      barrel(VERDIGRIS, 8, '2.75,21 2.7,24'),
      repeat(3, (band) => barrel(BRASS, 8, '2.5,-0.8 3.1,0 2.5,0.8').at(0, 0, [20.4, 24.6, 35][band])),
    )
      .at(2.5, 0.4, 0)
      .paired(),
    fin(BRASS, 0.9, '17,2 17,3.2 38,3 41,5.6 41,2'),
  ),
  part(
    'drum',
    [0, -0.6, 5],
    join(
      barrel(EMBER, 8, '4,0.4 4,8.6'),
      barrel(BRASS, 8, '4.4,0 5.6,0.8 5.4,2'),
      fin(BRONZE, 2.1, '1,3 1,5.2 8,5.2 9,4.4 9,3', 0.5).pitch(-90).around(8).pitch(90),
    ),
  ),
  part(
    'slide',
    [0, -3.6, 28],
    barrel(WALNUT, 6, '2.4,-7 3.4,-6,2.6 3.4,5,2.6 2,6'),
    part('leftHand', [0, 0, 0], leftHand(2.8)),
  ),
  rightHand,
  part('muzzle', [0, 0.4, 46]),
);

const lance = model(
  'lance',
  join(
    GRIP,
    barrel(IVORY, 8, '2,-16 3.6,-10 3,-3 3.8,4 3,9').at(0, -1, 0),
    repeat(2, (band) => barrel(LAPIS, 8, '3.6,0 3.9,1.6').at(0, -1, band * 3.4 - 1)),
    barrel(BRASS, 8, '3,7.4 4.8,9.6 4.4,11 2,12').at(0, -1, 0),
    barrel(BRASS, 8, '2,25 4,26.4 2.6,29 1.8,42 3,44 1,45').at(0, -1, 0),
    barrel(LAPIS, 8, '2.7,30 2.4,35').at(0, -1, 0),
    tube(BRASS, 4, '3.4,-2.6,10,0.8 4.6,-3,18 3,-2.6,27').paired(),
    // A bull's horns hold the sun between them.
    tube(BRASS, 5, '1,-1,41,1.6 6,-0.6,45,1.5 7,0,52,1.1 3,0.4,63,0').paired(),
    join(barrel(LAMP, 6, '1.2,-1 2.8,3 2.8,10 1.2,14'), ball(LAMP, 2.4).at(0, 0.6, 38)).at(0, -1, 12),
  ),
  part(
    'rays',
    [0, -1, 18],
    join(hoop(BRASS, 10, 5.6, 1.4), plate(BRASS, 0.7, '-1.2,6 1.2,6 0,9.6').pitch(90).around(10)).pitch(-90),
  ),
  rightHand,
  part('leftHand', [0, -1, 33], leftHand(2.4)),
  part('muzzle', [0, 0, 54]),
);

const freeHand = model('freeHand', RIGHT_HAND.scale(-1, 1, 1));
const pebble = model('pebble', ball(STONE, 3, 5).scale(1, 0.8, 1.2));

export default [crossbow, scattergun, lance, freeHand, pebble];
