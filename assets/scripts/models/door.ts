// One face of a locked door. It spans the cell's width and a doorway's height, 50 ahead of the origin.
import { model, part } from '../modelling/glb.ts';
import { gear } from '../modelling/ornaments.ts';
import { BRASS, CEDAR, ENAMEL, LAMP, OLD_BRONZE, SOOT, WALNUT } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { barrel, box, stud } from '../modelling/solids.ts';

export default model(
  'door',
  join(
    repeat(5, (plank) => box(plank % 2 ? CEDAR : WALNUT, 20, 200, 4, 0.9).at(plank * 20 - 40, 100, 42)),
    box(SOOT, 100, 200, 2).at(0, 100, 40),
    box(OLD_BRONZE, 9, 200, 9, 1.6).at(45.5, 100, 45.4).paired(),
    repeat(4, (band) =>
      join(
        box(OLD_BRONZE, 84, 13, 5, 1.2),
        box(LAMP, 84, 2, 1).at(0, band < 2 ? 8.4 : -8.4, 0),
        repeat(5, (nail) => stud(BRASS, 3).at(nail * 17 - 34, 0, 2.4)),
      ).at(0, [7, 48, 152, 193][band], 45),
    ),
  ),
  part(
    'lock',
    [0, 100, 45],
    join(
      gear(34, 12).at(0, 0, 0.6),
      barrel(ENAMEL, 16, '25,1 24,3.4 21,3.4'),
      barrel(SOOT, 16, '21,3 21,3.6'),
    ),
    part('sign', [0, 0, 2]),
  ),
);
