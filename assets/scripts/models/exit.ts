// The way out, where a stolen treasure must be brought.
import { model } from '../modelling/glb.ts';
import { BRASS, LAMP } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { hoop, plate } from '../modelling/solids.ts';
import { AXE_BLADE } from './secret.ts';

export default model(
  'exit',
  join(
    hoop(BRASS, 16, 46, 5),
    hoop(LAMP, 16, 38, 3),
    plate(LAMP, 1, AXE_BLADE).paired().scale(1.5).pitch(90).at(0, 1, 0),
  ),
);
