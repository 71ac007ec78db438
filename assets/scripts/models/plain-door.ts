// One face of a plain door, 50 ahead of the origin: a frame, and two leaves that are modelled open.
import { model, part } from '../modelling/glb.ts';
import { BRASS, CEDAR, ENAMEL, OLD_BRONZE, PINE, WALNUT } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { box, hoop, stud } from '../modelling/solids.ts';

/** Drawn as if shut, and then turned back from its hinge. Its enamel takes the theme's colour. */
const leaf = join(
  box(PINE, 42.6, 170, 4).at(-21.5, 86, 0),
  repeat(2, (panel) => box(ENAMEL, 27, 50, 3, 1.4).at(-21.5, 48 + panel * 78, 1.6)),
  repeat(2, (panel) => stud(BRASS, 5).at(-21.5, 48 + panel * 78, 3)),
  repeat(2, (strap) => box(OLD_BRONZE, 36, 5, 6).at(-18, 12 + strap * 150, 0)),
  stud(OLD_BRONZE, 5).at(-34, 93, 2),
  hoop(BRASS, 8, 6, 2.8).pitch(90).at(-34, 87, 3),
).yaw(-90);

export default model(
  'plainDoor',
  join(
    box(WALNUT, 7, 200, 10).at(46.5, 100, 45).paired(),
    box(CEDAR, 86, 29, 8).at(0, 185.5, 45),
    repeat(4, (boss) => stud(BRASS, 3).at(boss * 20 - 30, 177, 49)),
  ),
  part('right', [43, 0, 44], leaf),
  part('left', [-43, 0, 44], leaf.scale(-1, 1, 1)),
);
