// The spikes of a trap, at full height. They rise through the holes that are painted in its floor.
import { model } from '../modelling/glb.ts';
import { BLADE, BLUED, CRIMSON } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { lathe } from '../modelling/solids.ts';

const spike = join(
  lathe(BLUED, 4, '3.4,0 3.4,30'),
  lathe(BLADE, 4, '3,28 8.4,36,3 4.4,57,2'),
  lathe(CRIMSON, 4, '4.4,57,2 0,68'),
);

export default model(
  'spikes',
  repeat(9, (index) => spike.yaw(index * 50).at((index % 3) * 25 - 25, 0, Math.floor(index / 3) * 25 - 25)),
);
