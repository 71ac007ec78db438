// A scroll that lies open on a slim stand.
import { model } from '../modelling/glb.ts';
import { BRASS, CRIMSON, PAPYRUS, SOOT, WALNUT } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { box, lathe, tube } from '../modelling/solids.ts';

const scroll = join(
  box(WALNUT, 36, 38, 2).at(0, 0, -1.6),
  box(PAPYRUS, 30, 38, 1),
  repeat(2, (end) => tube(PAPYRUS, 5, '-16,0,0,2.8 16,0,0').at(0, end * 40 - 20, 1)),
  repeat(5, (line) =>
    box(line ? SOOT : CRIMSON, [14, 22, 19, 22, 12][line], 2, 1).at(
      [0, 0, 1.5, 0, 5][line],
      11 - line * 5.6,
      0.4,
    ),
  ),
);

export default model(
  'note',
  join(lathe(BRASS, 6, '12,0 3,7'), lathe(WALNUT, 4, '2.4,5 2.4,68'), scroll.pitch(-32).at(0, 72, 3)),
);
