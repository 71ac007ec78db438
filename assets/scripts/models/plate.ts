// The slab of a pressure plate, which stands proud of its bed until it is trodden on.
import { model, part } from '../modelling/glb.ts';
import { BASALT, ENAMEL, STONE } from '../modelling/paints.ts';
import { join } from '../modelling/shape.ts';
import { box } from '../modelling/solids.ts';

export default model(
  'plate',
  join(box(STONE, 72, 72, 14, 2), box(ENAMEL, 62, 62, 15), box(BASALT, 53, 53, 15.6)).pitch(90),
  part('sign', [0, 4, 0]),
);
