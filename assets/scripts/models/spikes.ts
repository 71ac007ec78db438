// The spikes of a trap, at full height. They rise through the holes that are painted in its floor.
import { model } from '../modelling/glb.ts';
import { BLADE, IRON } from '../modelling/paints.ts';
import { join, repeat } from '../modelling/shape.ts';
import { lathe } from '../modelling/solids.ts';

const spike = join(lathe(IRON, 4, '7,0 6,24'), lathe(BLADE, 4, '6.2,24 4.4,48 0,68'));

export default model(
  'spikes',
  repeat(9, (index) => spike.yaw(45).at((index % 3) * 25 - 25, 0, Math.floor(index / 3) * 25 - 25)),
);
