// The way out, where a stolen treasure must be brought.
import { model } from '../modelling/glb.ts';
import { AXE_BLADE } from '../modelling/ornaments.ts';
import { BRASS, LAMP, LINEN, PINE } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { hoop, plate, tube } from '../modelling/solids.ts';

const ring = model(
  'exit',
  join(
    hoop(BRASS, 16, 46, 5),
    hoop(LAMP, 16, 38, 3),
    plate(LAMP, 1, AXE_BLADE).paired().scale(1.5).pitch(90).at(0, 1, 0),
  ),
);

/** One cell's length of rope ladder, which hangs down from its origin. */
const ladder = model(
  'ladder',
  join(
    tube(LINEN, 4, '17,0,0,1.8 17,-100,0').paired(),
    repeat(4, (rung) => tube(PINE, 4, '-21,0,0,2.6 21,0,0').at(0, -22 - rung * 25, 0)),
  ),
);

export default [ring, ladder];
